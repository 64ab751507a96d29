package downhill.app.networks;

import downhill.app.view.FigureView;
import downhill.figure.network.DiagramLayout;
import downhill.figure.network.NetworkDiagram;
import downhill.figure.network.NetworkView;
import downhill.figure.network.Trainee;
import downhill.surface.Position;
import downhill.text.Text;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The network's diagram, which answers the mouse: hovering reads a part, and clicking opens it for editing. */
final class DiagramView extends FigureView {
    private final NetworkController controller;

    DiagramView(NetworkController controller) {
        this(controller, new SimpleObjectProperty<>(Optional.empty()));
    }

    private DiagramView(NetworkController controller, ObjectProperty<Optional<Position>> pointer) {
        super(controller.moment().flatMap(moment -> pointer.map(at -> new NetworkDiagram(moment, at))));
        this.controller = controller;
        setId("diagram");
        described(Text.of("inside.diagram"));
        setOnMouseMoved(event -> pointer.set(Optional.of(new Position(event.getX(), event.getY()))));
        setOnMouseExited(_ -> pointer.set(Optional.empty()));
        setOnMouseClicked(event -> Trainee.selected(controller.moment().getValue())
                .ifPresent(trainee -> click(trainee, event.getX(), event.getY())));
    }

    private void click(Trainee trainee, double x, double y) {
        DiagramLayout layout = new DiagramLayout(trainee, bounds());
        layout.stepperAt(x, y)
                .ifPresentOrElse(
                        stepper -> controller.resize(stepper.column() - 1, stepper.change()),
                        () -> controller
                                .view(NetworkView.PARAMETER)
                                .set(layout.linkAt(x, y)
                                        .filter(link -> link.layer() >= 0)
                                        .map(link -> link.index(trainee.mlp()))
                                        .orElse(-1)));
    }
}
