package downhill.app.surfaces;

import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.figure.surface.SurfaceThumbnail;
import downhill.surface.Surface;
import downhill.text.Text;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the surface in use, and opens a gallery of the built-in ones. */
final class SurfacePicker extends Button {
    private static final int COLUMNS = 3;

    private final Popup gallery = new Popup();

    SurfacePicker(SurfaceController controller, Runnable typeOne) {
        setId("surface-picker");
        getStyleClass().add("surface-picker");
        setAccessibleText(Text.of("surface.heading"));
        setMaxWidth(Double.MAX_VALUE);
        setMinWidth(0);
        HBox face = entry(controller.surface.value());
        face.getChildren().addAll(Nodes.spacer(), Nodes.styled(new FontIcon(Feather.CHEVRON_DOWN), "chevron"));
        setGraphic(face);
        gallery.setAutoHide(true);
        setOnAction(_ -> {
            if (gallery.getContent().isEmpty()) gallery.getContent().add(choices(controller, typeOne));
            Bounds bounds = localToScreen(getBoundsInLocal());
            gallery.show(this, bounds.getMinX(), bounds.getMaxY() + 4);
        });
    }

    private Node choices(SurfaceController controller, Runnable typeOne) {
        GridPane grid = Nodes.styled(new GridPane(), "card-like", "surface-gallery");
        List<String> names = BuiltInSurfaces.NAMES.options();
        for (int i = 0; i < names.size(); i++) {
            Experiment scene = BuiltInSurfaces.scene(names.get(i));
            Button choice =
                    Nodes.named("surface-" + names.get(i), new Button("", entry(new SimpleObjectProperty<>((Surface)
                            scene.problem()))));
            choice.setAccessibleText(Text.of("surface.name." + names.get(i)));
            choice.setOnAction(_ -> controller.open(scene));
            grid.add(choice, i % COLUMNS, i / COLUMNS);
        }
        grid.add(Nodes.button("surface.typeOne", Feather.EDIT_2, typeOne), 0, grid.getRowCount());
        grid.addEventHandler(ActionEvent.ACTION, _ -> gallery.hide());
        return grid;
    }

    private static HBox entry(ObservableValue<Surface> surface) {
        ObservableValue<String> key = surface.map(
                now -> now.settings().has(Surface.NAME) ? "surface.name." + now.get(Surface.NAME) : "surface.typed");
        VBox words = new VBox(
                Nodes.label(key.map(Text::of), "strong"),
                Nodes.wrapped(Nodes.label(key.map(name -> Text.of(name + ".teaches")), "hint")));
        words.setAlignment(Pos.CENTER_LEFT);
        return Nodes.styled(
                Nodes.row(
                        new FigureView(surface.map(now -> new SurfaceThumbnail(now.landscape(), now.view())))
                                .sized(48, 48),
                        words),
                "surface-entry");
    }
}
