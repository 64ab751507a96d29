package downhill.app.view;

import downhill.app.controller.RaceController;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The frame of a race: the problem and the runners on the left, the stage, an inspector, and the transport. */
public class RaceScreen extends BorderPane {
    private final TransportBar transport;

    /** @param chart the figure under whose step axis the scrubber lies */
    public RaceScreen(RaceController controller, Node problem, RunnerList.Extras extras, Node stage, Node chart) {
        setLeft(Nodes.scrolling(
                Nodes.styled(new VBox(problem, new RunnerList(controller, extras)), "side-content"),
                "side",
                "left-side"));
        StackPane center = Nodes.styled(new StackPane(stage, notice(controller.model().notice)), "stage");
        center.setMinSize(0, 0);
        setCenter(center);
        transport = new TransportBar(controller, chart);
        setBottom(transport);
    }

    /** Shows one more count before the step's. */
    public void addReading(Node reading) {
        transport.addReading(reading);
    }

    public void setInspector(Node inspector) {
        setRight(Nodes.scrolling(inspector, "side", "right-side"));
    }

    /** Why a change was refused, at the top of a stage. */
    public static Node notice(StringProperty text) {
        HBox notice = Nodes.styled(
                Nodes.row(
                        Nodes.wrapped(Nodes.label(text)),
                        Nodes.iconButton("window.dismiss", Feather.X, () -> text.set(""))),
                "notice");
        notice.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(notice, Pos.TOP_CENTER);
        StackPane.setMargin(notice, new Insets(16));
        return Nodes.onlyIf(text.isNotEmpty(), notice);
    }
}
