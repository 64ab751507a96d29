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
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** The hidden units' curves, with handles to drag. */
final class CurvesView extends FigureView {
    private static final double REACH = 12;

    private final NetworkController controller;
    private Optional<Shaping.Handle> held = Optional.empty();

    CurvesView(NetworkController controller) {
        super(controller.moment().map(UnitCurves::new));
        this.controller = controller;
        setId("curves");
        described(Text.of("inside.curves"));
        setOnMouseMoved(event -> setCursor(handleAt(event).isPresent() ? Cursor.OPEN_HAND : Cursor.DEFAULT));
        setOnMousePressed(event -> held = handleAt(event));
        setOnMouseDragged(event -> shaping()
                .ifPresent(shaping -> held.filter(shaping.handles()::contains)
                        .ifPresent(handle -> controller.setParameters(
                                shaping.moved(handle, plot(shaping).valueAt(event.getX(), event.getY()))))));
    }

    private Optional<Shaping> shaping() {
        return Trainee.selected(controller.moment().getValue()).map(Shaping::new);
    }

    private Plot plot(Shaping shaping) {
        return UnitCurves.plot(shaping.trainee().data(), bounds());
    }

    private Optional<Shaping.Handle> handleAt(MouseEvent event) {
        return shaping().flatMap(shaping -> {
            ToDoubleFunction<Shaping.Handle> distance = handle -> {
                Position at = UnitCurves.place(shaping, handle, plot(shaping));
                return Math.hypot(at.x() - event.getX(), at.y() - event.getY());
            };
            return shaping.handles().stream()
                    .min(Comparator.comparingDouble(distance))
                    .filter(handle -> distance.applyAsDouble(handle) < REACH);
        });
    }
}
