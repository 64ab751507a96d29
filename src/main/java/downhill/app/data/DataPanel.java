package downhill.app.data;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.figure.Figure;
import downhill.figure.data.DataPoints;
import downhill.network.Training;
import downhill.setting.Choice;
import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Picks the data set. */
public final class DataPanel extends VBox {
    public DataPanel(RaceController controller) {
        getStyleClass().add("column");
        Bound<BuiltInData> chosen = controller
                .problem(Training.class)
                .part(
                        now -> now.data().settings().get(DataSource.NAME),
                        (now, name) -> new Training(DataSource.of(name), now.network()));
        HBox choices = Nodes.styled(new HBox(), "data-choices");
        for (BuiltInData name : List.of(BuiltInData.SPIRALS, BuiltInData.RINGS, BuiltInData.MOONS, BuiltInData.XOR)) {
            Figure points = (drawing, bounds) ->
                    new DataPoints(DataSource.of(name).dataset(0), 0.9).draw(drawing, bounds.inset(3));
            ToggleButton button = new ToggleButton(
                    Controls.optionLabel(DataSource.NAME, name),
                    Nodes.styled(new StackPane(FigureView.fixed(points, 48, 48)), "card-like"));
            choices.getChildren()
                    .add(Nodes.growing(
                            Nodes.named("data-" + Choice.keyOf(name), Controls.option(button, name, chosen))));
        }
        getChildren().addAll(Nodes.label("data.heading", "heading"), choices);
    }
}
