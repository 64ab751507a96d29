package downhill.app.surfaces;

import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Box;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.surface.FitPlot;
import downhill.figure.surface.Panes;
import downhill.figure.surface.Panes.Part;
import downhill.figure.surface.SurfaceStage;
import downhill.figure.surface.SurfaceView;
import downhill.figure.surface.SweepMap;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import downhill.text.Text;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** The stage, and what the mouse and the keys do on each of its parts. */
final class StageView extends StackPane {
    private static final double GRIP = 14;

    private final SurfaceController controller;
    private final FigureView view;
    private final ObjectProperty<Optional<Point2D>> pointer = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty turning = new SimpleBooleanProperty();
    private Consumer<MouseEvent> drag = _ -> {};

    StageView(SurfaceController controller) {
        this.controller = controller;
        ObservableValue<Moment> moment = controller.race.model().moment;
        view = new FigureView(Bindings.createObjectBinding(
                () -> new SurfaceStage(
                        moment.getValue(),
                        pointer.get(),
                        turning.get(),
                        controller.legible.get().snapshot().step()),
                moment,
                pointer,
                turning,
                controller.legible));
        Nodes.named("map", view.described(Text.of("terrain.stage"))).setFocusTraversable(true);
        view.setOnMouseMoved(event -> {
            boolean gripping = grip(event).isPresent();
            pointer.set(gripping ? Optional.empty() : Optional.of(new Point2D.Double(event.getX(), event.getY())));
            view.setCursor(gripping ? Cursor.HAND : Cursor.DEFAULT);
        });
        view.setOnMouseExited(_ -> pointer.set(Optional.empty()));
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(event -> drag.accept(event));
        view.setOnMouseReleased(_ -> turning.set(false));
        view.setOnScroll(event -> zoom(event, Math.pow(0.996, event.getDeltaY())));
        view.setOnZoom(event -> zoom(event, 1 / event.getZoomFactor()));
        view.setOnKeyTyped(this::key);
        setMinSize(0, 0);
        getChildren().add(view);
    }

    void afterFirstPicture(Runnable work) {
        view.afterFirstPicture(work);
    }

    private Panes panes() {
        return Panes.of(controller.view.getValue(), view.bounds());
    }

    private boolean isOver(Part part, double x, double y) {
        return panes().partAt(x, y).equals(Optional.of(part));
    }

    /** The map or the curve at a point, as a way from pixels to parameters. */
    private Optional<Plot> plotAt(double x, double y) {
        Region region = controller.view.getValue().region();
        double level = controller.surface.get().start().y();
        return panes().map()
                .filter(plot -> plot.box().inset(-GRIP).contains(x, y))
                .or(() -> panes().inside(Part.CURVE)
                        .filter(box -> box.contains(x, y))
                        .map(box -> new Plot(box, new Region(region.x(), new Span(level, level)))));
    }

    private void press(MouseEvent press) {
        view.requestFocus();
        pointer.set(Optional.empty());
        drag = grip(press)
                .or(() -> plotAt(press.getX(), press.getY()).map(plot -> overGround(plot, press)))
                .orElse(_ -> {});
        if (isOver(Part.TERRAIN, press.getX(), press.getY())) drag = orbiting(press);
        if (press.getClickCount() == 2) plotAt(press.getX(), press.getY()).ifPresent(plot -> moveStart(plot, press));
        panes().inside(Part.SWEEP)
                .flatMap(box -> SweepMap.experimentAt(
                        controller.race.model().moment.getValue(), box, press.getX(), press.getY()))
                .ifPresent(chosen -> {
                    controller.race.experiment().set(chosen);
                    controller.replay();
                });
    }

    /** What dragging does if the mouse is on the start or on a sample. */
    private Optional<Consumer<MouseEvent>> grip(MouseEvent press) {
        Surface surface = controller.surface.get();
        Optional<Consumer<MouseEvent>> start = plotAt(press.getX(), press.getY())
                .filter(plot -> distance(plot, surface.start(), press) < GRIP)
                .map(plot -> event -> moveStart(plot, event));
        List<Position> samples = surface.get(Surface.SAMPLES);
        return start.or(() -> panes().inside(Part.SAMPLES)
                .map(new FitPlot(controller.race.model().moment.getValue())::plot)
                .flatMap(plot -> IntStream.range(0, samples.size())
                        .boxed()
                        .filter(i -> distance(plot, samples.get(i), press) < GRIP)
                        .min(Comparator.comparingDouble(i -> distance(plot, samples.get(i), press)))
                        .map(i -> event -> controller.moveSample(i, valueAt(plot, event)))));
    }

    /** On a curve, where y has no place, only x counts. */
    private static double distance(Plot plot, Position point, MouseEvent event) {
        return Math.hypot(
                plot.x(point.x()) - event.getX(),
                plot.region().y().length() == 0 ? 0 : plot.y(point.y()) - event.getY());
    }

    private static Position valueAt(Plot plot, MouseEvent event) {
        Box box = plot.box().inset(1);
        return plot.valueAt(
                Math.max(box.x(), Math.min(box.right(), event.getX())),
                Math.max(box.y(), Math.min(box.bottom(), event.getY())));
    }

    private void moveStart(Plot plot, MouseEvent event) {
        controller.surface.set(controller.surface.get().with(Surface.START, valueAt(plot, event)));
    }

    /** Dragging draws the cross-section while that is shown, and otherwise pans. */
    private Consumer<MouseEvent> overGround(Plot plot, MouseEvent press) {
        SurfaceView shown = controller.view.getValue();
        if (panes().box(Part.SECTION).isPresent() && !press.isShiftDown()) {
            Position from = shown.get(SurfaceView.SECTION_FROM), to = shown.get(SurfaceView.SECTION_TO);
            Position fixed = distance(plot, from, press) < GRIP
                    ? to
                    : distance(plot, to, press) < GRIP ? from : valueAt(plot, press);
            return event -> controller.drawSection(fixed, valueAt(plot, event));
        }
        Position held = plot.valueAt(press.getX(), press.getY());
        return event -> {
            Position now = plot.valueAt(event.getX(), event.getY());
            controller.show(
                    shown.region().x().shifted(held.x() - now.x()),
                    shown.region().y().shifted(held.y() - now.y()));
        };
    }

    private Consumer<MouseEvent> orbiting(MouseEvent press) {
        Point2D last = new Point2D.Double(press.getX(), press.getY());
        return event -> {
            turning.set(true);
            controller.turn(0.4 * (event.getX() - last.getX()), 0.3 * (event.getY() - last.getY()));
            last.setLocation(event.getX(), event.getY());
        };
    }

    private void zoom(GestureEvent event, double factor) {
        if (isOver(Part.TERRAIN, event.getX(), event.getY())) controller.zoomCamera(factor);
        plotAt(event.getX(), event.getY())
                .ifPresent(plot -> controller.zoomRegion(factor, plot.valueAt(event.getX(), event.getY())));
    }

    private void key(KeyEvent key) {
        Region region = controller.view.getValue().region();
        switch (key.getCharacter().toLowerCase(Locale.ROOT)) {
            case "a" -> move(-1, 0);
            case "d" -> move(1, 0);
            case "w" -> move(0, 1);
            case "s" -> move(0, -1);
            case "+", "=" -> controller.zoomRegion(0.8, region.at(0.5, 0.5));
            case "-" -> controller.zoomRegion(1.25, region.at(0.5, 0.5));
            case "0" -> controller.look(SurfaceController::unmoved);
            default -> {}
        }
    }

    private void move(int across, int up) {
        Region region = controller.view.getValue().region();
        if (panes().box(Part.TERRAIN).isPresent()) controller.turn(10.0 * across, 5.0 * up);
        else
            controller.show(
                    region.x().shifted(across * region.x().length() / 10),
                    region.y().shifted(up * region.y().length() / 10));
    }
}
