package downhill.app.backprop;

import downhill.app.model.Derived;
import downhill.app.model.Speed;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.app.view.TransportBar;
import downhill.figure.Moment;
import downhill.figure.backprop.StepCaption;
import downhill.text.Numbers;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The expression and its inputs on the left, the graph on the stage, and the transport. */
public final class BackpropScreen extends BorderPane {
    private static final List<Speed> SPEEDS = List.of(new Speed(1), new Speed(3), new Speed(10));

    /** The graph by itself, for a lesson or a presenter. */
    public static Node graph(BackpropController controller) {
        return new GraphView(controller);
    }

    /** @param surfaces the race on the Surfaces screen, as it stands */
    public BackpropScreen(BackpropController controller, Supplier<Moment> surfaces) {
        GraphView graph = new GraphView(controller);
        graph.accessibleHelpProperty()
                .bind(Derived.from(
                        controller.state().value(),
                        state -> new StepCaption(state.passes(), state.walk()).sentence(),
                        ""));
        BackpropPanel panel = new BackpropPanel(controller, surfaces);
        panel.getChildren().add(Nodes.row(Nodes.label("backprop.zoom"), Nodes.spacer(), graph.tools()));
        setLeft(Nodes.scrolling(panel, "side", "left-side"));
        StackPane stage = Nodes.styled(new StackPane(graph, RaceScreen.notice(controller.notice())), "stage");
        stage.setMinSize(0, 0);
        setCenter(stage);
        Label length = Nodes.label(
                controller.transport().playback().lastStep().map(last -> Numbers.count(last)),
                "muted",
                "backprop-length");
        setBottom(new TransportBar(controller.transport(), length, SPEEDS));
    }
}
