package downhill.app.backprop;

import downhill.app.model.Bound;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.backprop.Backprop;
import downhill.figure.backprop.BackpropFigure;
import downhill.text.Text;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.feather.Feather;

/** The graph under the hand: drag an input to change it, click another node to go to its step, pan and zoom. */
final class GraphView extends FigureView {
    private static final double ZOOM_STEP = 1.25;
    private static final double PAN_STEP = 80;

    private final Bound<Backprop> state;
    private Consumer<MouseEvent> dragging = _ -> {};

    GraphView(BackpropController controller) {
        super(controller.state().value().map(BackpropFigure::new));
        state = controller.state();
        setId("graph");
        setFocusTraversable(true);
        setAccessibleText(Text.of("backprop.graph"));
        setOnMouseMoved(move -> setCursor(nodeAt(move)
                .map(node -> isInput(node) ? Cursor.H_RESIZE : Cursor.HAND)
                .orElse(Cursor.DEFAULT)));
        setOnMousePressed(this::grab);
        setOnMouseDragged(drag -> dragging.accept(drag));
        setOnMouseClicked(click -> nodeAt(click)
                .filter(node -> click.isStillSincePress() && !isInput(node))
                .ifPresent(
                        node -> controller.transport().seek(state.get().walk().stepOf(node))));
        setOnScroll(scroll -> state.set(picture()
                .zoomed(bounds(), Math.pow(ZOOM_STEP, scroll.getDeltaY() / 40), scroll.getX(), scroll.getY())));
        setOnKeyPressed(this::press);
    }

    /** Zoom out, zoom in, the whole graph, and following the step. */
    Node tools() {
        Bound<Double> zoom =
                state.part(now -> now.get(Backprop.ZOOM), (now, wanted) -> now.with(Backprop.ZOOM, wanted));
        return Nodes.row(
                Nodes.iconButton("backprop.zoomOut", Feather.ZOOM_OUT, () -> zoom(1 / ZOOM_STEP)),
                Nodes.iconButton("backprop.zoomIn", Feather.ZOOM_IN, () -> zoom(ZOOM_STEP)),
                Nodes.iconButton("backprop.whole", Feather.MAXIMIZE, () -> zoom.set(1.0)),
                Nodes.iconButton("backprop.follow", Feather.CROSSHAIR, () -> zoom.set(0.0)));
    }

    private BackpropFigure picture() {
        return new BackpropFigure(state.get());
    }

    private Optional<Integer> nodeAt(MouseEvent event) {
        return picture().nodeAt(bounds(), event.getX(), event.getY()).stream()
                .boxed()
                .findFirst();
    }

    private boolean isInput(int node) {
        return state.get().circuit().gates().get(node).isInput();
    }

    private void grab(MouseEvent press) {
        BackpropFigure grabbed = picture();
        Optional<String> input = nodeAt(press)
                .filter(this::isInput)
                .map(node -> state.get().circuit().gates().get(node).name());
        dragging = drag -> {
            double right = drag.getX() - press.getX();
            double down = drag.getY() - press.getY();
            state.set(input.map(name ->
                            state.get().withInput(name, dragged(grabbed.state().input(name), right - down)))
                    .orElseGet(() -> grabbed.panned(bounds(), right, down)
                            .with(Backprop.STEP, state.get().get(Backprop.STEP))));
        };
    }

    /** Fifty pixels to a unit, in hundredths. */
    private static double dragged(double from, double pixels) {
        return Math.rint(from * 100 + pixels * 2) / 100;
    }

    private void zoom(double factor) {
        state.set(picture().zoomed(bounds(), factor, getWidth() / 2, getHeight() / 2));
    }

    private void press(KeyEvent key) {
        switch (key.getCode()) {
            case PLUS, EQUALS, ADD -> zoom(ZOOM_STEP);
            case MINUS, SUBTRACT -> zoom(1 / ZOOM_STEP);
            case LEFT -> state.set(picture().panned(bounds(), PAN_STEP, 0));
            case RIGHT -> state.set(picture().panned(bounds(), -PAN_STEP, 0));
            case UP -> state.set(picture().panned(bounds(), 0, PAN_STEP));
            case DOWN -> state.set(picture().panned(bounds(), 0, -PAN_STEP));
            default -> {
                return;
            }
        }
        key.consume();
    }
}
