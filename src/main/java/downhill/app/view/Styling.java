package downhill.app.view;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import downhill.app.model.Appearance;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import javafx.stage.Window;

/** Dresses a scene in the bundled font and the current theme, whose colours become the stylesheets' names. */
public final class Styling {
    private static final List<String> SHEETS =
            List.of("controls", "frame", "surfaces", "networks", "data", "backprop", "export", "lessons");

    static {
        for (String file : Type.FILES) {
            try (InputStream in = TextFiles.openAsset(file)) {
                Font.loadFont(in, 14);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Styling() {}

    /** For every scene, a dialog's too. */
    public static void dress(Scene scene) {
        ObservableValue<Boolean> open =
                scene.windowProperty().flatMap(Window::showingProperty).orElse(false);
        Appearance.THEME.when(open).subscribe(theme -> {
            scene.setFill(javafx.scene.paint.Color.web(Theme.hex(theme.stage())));
            // Windows and macOS colour the title bar by this.
            scene.getPreferences().setColorScheme(theme.isDark() ? ColorScheme.DARK : ColorScheme.LIGHT);
            // The theme's binary form loads several times faster than its text.
            Application.setUserAgentStylesheet(
                    (theme.isDark() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
            scene.getStylesheets()
                    .setAll(Stream.concat(
                                    Stream.of(tokens(theme)), SHEETS.stream().map(Styling::sheet))
                            .toList());
        });
        // A menu that opened before the next frame would find no colours in its owner.
        Appearance.THEME.when(open).subscribe((_, _) -> scene.getRoot().applyCss());
    }

    private static String sheet(String name) {
        return Objects.requireNonNull(Styling.class.getResource("/downhill/style/" + name + ".css"))
                .toExternalForm();
    }

    private static String tokens(Theme theme) {
        Map<String, java.awt.Color> colors = new HashMap<>(Map.of(
                "bg-default", theme.stage(),
                "panel", theme.panel(),
                "border-default", theme.border(),
                "grid", theme.grid(),
                "fg-default", theme.text(),
                "fg-muted", theme.muted(),
                "accent-emphasis", theme.accent(),
                "selection", theme.selection(),
                "negative", theme.negative(),
                "positive", theme.positive()));

        colors.put("lane", theme.muted());
        StringBuilder css = new StringBuilder(".root { -fx-font-family: '" + Type.FAMILY + "';");
        colors.forEach((name, color) -> css.append("-color-" + name + ": " + Theme.hex(color) + ";"));
        css.append('}');
        // Classes, since an inline style is also worked out for a node that is away from these colours, and warns.
        for (int lane = 0; lane < Theme.LANES; lane++) {
            String color = Theme.hex(theme.runner(lane));
            css.append(".lane-" + lane + " { -color-lane: " + color + "; -fx-fill: " + color + "; }");
        }
        return "data:text/css;base64,"
                + Base64.getEncoder().encodeToString(css.toString().getBytes(StandardCharsets.UTF_8));
    }
}
