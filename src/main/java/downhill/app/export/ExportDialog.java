package downhill.app.export;

import atlantafx.base.theme.Styles;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Dialogs;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.document.DocumentFile;
import downhill.document.RaceDocument;
import downhill.export.ExportOptions;
import downhill.export.Picture;
import downhill.figure.Theme;
import downhill.network.Training;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.text.Text;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** Chooses a format and a figure, shows what will be written, and saves or copies it. */
public final class ExportDialog {

    private static final List<Size> SIZES = List.of(
            new Size(1280, 720),
            new Size(1920, 1080),
            new Size(3840, 2160),
            new Size(1600, 1200),
            new Size(1200, 1200));

    private record Size(int width, int height) {
        String label() {
            return width + " × " + height;
        }
    }

    private final ExportController controller;
    private final Bound<ExportOptions.Format> format;

    private ExportDialog(ExportController controller) {
        this.controller = controller;
        format = controller.option(ExportOptions.FORMAT);
    }

    /** The export is offered a place beside the document's own file, and its name. */
    public static void show(ExportController controller, Optional<Path> file) {
        new ExportDialog(controller).open(file);
    }

    private void open(Optional<Path> file) {
        Node formats = Nodes.named(
                "export-format",
                Controls.segmented(
                        ExportOptions.formats(controller.document),
                        each -> Controls.optionLabel(ExportOptions.FORMAT, each),
                        format));
        Button save = Nodes.styled(
                Nodes.button("export.save", () -> browse(formats.getScene().getWindow(), file)), Styles.ACCENT);
        Button copy = Nodes.button("export.copy", Feather.COPY, controller::copy);
        Stream.of(save, copy)
                .forEach(button -> button.disableProperty().bind(controller.progress.greaterThanOrEqualTo(0)));
        Node content = Nodes.styled(
                new VBox(
                        formats,
                        Nodes.styled(new HBox(new ExportPreview(controller), choices()), "export-body"),
                        status()),
                "export");
        Stage stage =
                Dialogs.show(Text.of("export.title"), content, save, Nodes.onlyIf(is(ExportOptions.Format.PNG), copy));
        // Here it is Save, and not Close, that the dialog is for.
        Button close = (Button) stage.getScene().lookup("#window-close");
        close.getStyleClass().remove(Styles.ACCENT);
        close.setDefaultButton(false);
        save.requestFocus();
        stage.setOnHidden(_ -> controller.close());
    }

    private ObservableValue<Boolean> is(ExportOptions.Format wanted) {
        return format.value().map(wanted::equals);
    }

    private Node choices() {
        Bound<Integer> width = controller.option(ExportOptions.WIDTH);
        Bound<Integer> height = controller.option(ExportOptions.HEIGHT);
        Bound<Size> size = new Bound<>(controller.options().map(_ -> new Size(width.get(), height.get())), picked -> {
            width.setter().accept(picked.width);
            height.setter().accept(picked.height);
        });
        Node picture = Nodes.column(
                choice(ExportOptions.FIGURE, Picture.of(controller.document)),
                Controls.labelled(
                        ExportOptions.THEME,
                        Controls.dropDown(
                                List.of(Theme.values()),
                                theme -> Text.of("window.theme." + Choice.keyOf(theme)),
                                controller.option(ExportOptions.THEME))),
                Nodes.styled(
                        Nodes.row(
                                Nodes.label("export.size"),
                                Nodes.spacer(),
                                Nodes.named("export-size", Controls.dropDown(SIZES, Size::label, size))),
                        "setting"),
                count(ExportOptions.WIDTH),
                count(ExportOptions.HEIGHT),
                Nodes.onlyIf(is(ExportOptions.Format.GIF), count(ExportOptions.SECONDS)));
        boolean network = controller.document instanceof RaceDocument race
                && race.experiment().problem() instanceof Training;
        return Nodes.styled(
                Nodes.column(
                        Nodes.onlyIf(format.value().map(ExportOptions.Format::isPicture), picture),
                        Nodes.onlyIf(
                                is(ExportOptions.Format.CSV),
                                choice(
                                        ExportOptions.TABLE,
                                        network
                                                ? List.of(ExportOptions.Rows.values())
                                                : List.of(ExportOptions.Rows.TRACE)))),
                "export-choices");
    }

    private <T> Node choice(Setting<T> setting, List<T> options) {
        return Controls.labelled(
                setting,
                Controls.dropDown(options, each -> Controls.optionLabel(setting, each), controller.option(setting)));
    }

    private Node count(Setting<Integer> setting) {
        return Controls.labelled(setting, TypedField.count(setting, controller.option(setting)));
    }

    private Node status() {
        ProgressBar bar = Nodes.growing(new ProgressBar());
        bar.setMaxWidth(Double.MAX_VALUE);
        // Painting a picture, after the race has been run, tells nothing of how far it is.
        bar.progressProperty()
                .bind(controller
                        .progress
                        .map(Number::doubleValue)
                        .map(share ->
                                share == 0 || share > 0.98 ? ProgressBar.INDETERMINATE_PROGRESS : Math.max(0, share)));
        ObservableValue<Boolean> busy = controller.progress.greaterThanOrEqualTo(0);
        return Nodes.styled(
                Nodes.row(
                        Nodes.onlyIf(busy, bar),
                        Nodes.onlyIf(busy, Nodes.button("export.cancel", controller::cancel)),
                        Nodes.named("export-outcome", Nodes.wrapped(Nodes.label(controller.outcome)))),
                "export-status");
    }

    private void browse(Window owner, Optional<Path> beside) {
        String extension = format.get().extension();
        FileChooser chooser = new FileChooser();
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        Controls.optionLabel(ExportOptions.FORMAT, format.get()), "*" + extension));
        beside.map(Path::getParent)
                .filter(Files::isDirectory)
                .map(Path::toFile)
                .ifPresent(chooser::setInitialDirectory);
        String name = beside.map(file -> file.getFileName().toString().replace(DocumentFile.EXTENSION, ""))
                .orElse("downhill");
        // Not the bare name, which may be that of the table that the experiment reads.
        String part = format.get() == ExportOptions.Format.CSV
                ? "-" + Choice.keyOf(controller.option(ExportOptions.TABLE).get())
                : "";
        chooser.setInitialFileName(name + part + extension);
        File chosen = chooser.showSaveDialog(owner);
        if (chosen == null) return;
        Path named = Path.of(chosen + extension);
        if (format.get().names(chosen.toPath())) controller.save(chosen.toPath());
        // The chooser asked about replacing the name as typed, not about this one.
        else if (Files.exists(named)) controller.outcome.set(Text.of("document.exists", named));
        else controller.save(named);
    }
}
