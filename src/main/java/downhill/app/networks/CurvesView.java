package downhill.app.networks;

import downhill.app.view.FigureView;
import downhill.figure.Plot;
import downhill.figure.network.Shaping;
import downhill.figure.network.Trainee;
import downhill.figure.network.UnitCurves;
import downhill.surface.Position;
import downhill.text.Text;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** The hidden units' curves, with handles to drag. */
final class CurvesView extends FigureView {
    private static final double REACH = 12;

    /** A handle, and the plot as it was when the handle was taken. */
    private record Grasp(Shaping.Handle handle, Plot plot) {}

    private final NetworkController controller;

    CurvesView(NetworkController controller) {
        this(controller, new SimpleObjectProperty<>(Optional.empty()));
    }

    private CurvesView(NetworkController controller, ObjectProperty<Optional<Grasp>> held) {
        super(controller
                .moment()
                .flatMap(moment -> held.map(grasp ->
                        new UnitCurves(moment, grasp.map(it -> it.plot.region().y())))));
        this.controller = controller;
        setId("curves");
        described(Text.of("inside.curves"));
        setOnMouseMoved(event -> setCursor(graspAt(event).isPresent() ? Cursor.OPEN_HAND : Cursor.DEFAULT));
        setOnMousePressed(event -> held.set(graspAt(event)));
        setOnMouseDragged(event -> held.get().ifPresent(grasp -> drag(grasp, event)));
        setOnMouseReleased(_ -> held.set(Optional.empty()));
    }

    private void drag(Grasp grasp, MouseEvent event) {
        shaping()
                .filter(shaping -> shaping.handles().contains(grasp.handle))
                .ifPresent(shaping -> controller.setParameters(
                        shaping.moved(grasp.handle, grasp.plot.valueAt(event.getX(), event.getY()))));
    }

    private Optional<Shaping> shaping() {
        return Trainee.selected(controller.moment().getValue())
                .map(Shaping::new)
                .filter(Shaping::isPossible);
    }

    private Optional<Grasp> graspAt(MouseEvent event) {
        return shaping().flatMap(shaping -> {
            Plot plot = UnitCurves.plot(shaping.trainee(), bounds());
            ToDoubleFunction<Shaping.Handle> distance = handle -> {
                Position at = UnitCurves.place(shaping, handle, plot);
                return Math.hypot(at.x() - event.getX(), at.y() - event.getY());
            };
            return shaping.handles().stream()
                    .min(Comparator.comparingDouble(distance))
                    .filter(handle -> distance.applyAsDouble(handle) < REACH)
                    .map(handle -> new Grasp(handle, plot));
        });
    }
}
