package downhill.app.export;

import downhill.analysis.Background;
import downhill.app.model.Derived;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.Waiting;
import downhill.export.Export;
import downhill.export.ExportOptions;
import downhill.figure.Box;
import downhill.figure.Figure;
import downhill.figure.Raster;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** Shows the picture that would be written or, for another format, says what the file would hold. */
final class ExportPreview extends StackPane {
    private static final int WIDTH = 512;
    private static final int HEIGHT = 288;

    private final ExportController controller;

    ExportPreview(ExportController controller) {
        this.controller = controller;
        getStyleClass().add("export-preview");
        ObservableValue<Settings> wanted = controller.open.flatMap(showing -> showing ? controller.options() : null);
        // The first result is empty. It says that work has begun, and lets a newer choice interrupt that.
        ObservableValue<Optional<Figure>> drawn = Derived.<Settings, Optional<Figure>>gradually(
                        wanted, options -> publish -> {
                            publish.accept(Optional.empty());
                            if (options.get(ExportOptions.FORMAT).isPicture())
                                publish.accept(Optional.of(reduced(options)));
                        })
                .map(Background.Result::value)
                .orElse(Optional.empty());
        ObjectProperty<Figure> picture = new SimpleObjectProperty<>();
        drawn.subscribe(now -> now.ifPresent(picture::set));
        ObservableValue<Boolean> pictured =
                controller.option(ExportOptions.FORMAT).value().map(ExportOptions.Format::isPicture);
        Label about = Nodes.wrapped(Nodes.label(controller.options().map(ExportPreview::about)));
        getChildren()
                .addAll(
                        Nodes.onlyIf(
                                pictured,
                                new FigureView(picture).sized(WIDTH, HEIGHT).described(Text.of("export.preview"))),
                        Nodes.onlyIf(
                                Waiting.isLong(pictured.flatMap(yes -> drawn.map(now -> yes && now.isEmpty()))),
                                Nodes.label("export.drawing", "drawing")),
                        Nodes.onlyIf(pictured.map(yes -> !yes), about));
    }

    private Figure reduced(Settings options) {
        Export export = controller.export(options, _ -> {});
        Raster raster = export.paper().within(2 * WIDTH, 2 * HEIGHT).paint(export.figure());
        return (drawing, bounds) -> drawing.image(
                raster, Box.around(bounds.centerX(), bounds.centerY(), raster.width() / 2.0, raster.height() / 2.0));
    }

    private static String about(Settings options) {
        boolean script = options.get(ExportOptions.FORMAT) == ExportOptions.Format.PY;
        return Text.of("export.about." + (script ? "script" : Choice.keyOf(options.get(ExportOptions.TABLE))));
    }
}
