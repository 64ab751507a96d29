package downhill.app.surfaces;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Plot;
import downhill.figure.chart.Chart;
import downhill.figure.surface.ContourMap;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Span;
import downhill.surface.Surface;
import downhill.text.Text;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The contour map, and what the mouse does on it: drag the start, drag to pan, scroll to zoom, click to restart. */
final class MapView extends StackPane {
    private static final double GRIP = 14;

    private final RaceController controller;
    private final FigureView view;
    private @Nullable Consumer<MouseEvent> drag;

    MapView(RaceController controller) {
        this.controller = controller;
        view = new FigureView(controller.model().moment.map(ContourMap::new)).described(Text.of("surface.map"));
        view.setId("map");
        view.setOnMouseMoved(event -> view.setCursor(isOnStart(event) ? Cursor.MOVE : Cursor.DEFAULT));
        view.setOnMousePressed(event -> drag = isOnStart(event) ? this::moveStart : panning(event));
        view.setOnMouseDragged(event -> Objects.requireNonNull(drag).accept(event));
        view.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) moveStart(event);
        });
        view.setOnScroll(event -> zoom(Math.pow(0.996, event.getDeltaY()), plot().valueAt(event.getX(), event.getY())));
        view.setOnZoom(event -> zoom(1 / event.getZoomFactor(), plot().valueAt(event.getX(), event.getY())));
        Bound<Settings> settings = controller.view();
        Button reset = Nodes.button(
                "surface.resetView", () -> settings.set(settings.get().without(ContourMap.X, ContourMap.Y)));
        setAlignment(reset, Pos.BOTTOM_LEFT);
        setMargin(reset, new Insets(0, 0, 10, Chart.LEFT));
        getChildren().addAll(view, Nodes.onlyIf(settings.value().map(now -> now.has(ContourMap.X)), reset));
    }

    private ContourMap map() {
        return new ContourMap(controller.model().moment.getValue());
    }

    private Plot plot() {
        return map().plot(view.bounds());
    }

    private boolean isOnStart(MouseEvent event) {
        Position start = map().surface().start();
        return Math.hypot(plot().x(start.x()) - event.getX(), plot().y(start.y()) - event.getY()) < GRIP;
    }

    private void moveStart(MouseEvent event) {
        if (!plot().box().contains(event.getX(), event.getY())) return;
        Bound<Surface> surface = controller.problem(Surface.class);
        surface.set(surface.get().with(Surface.START, plot().valueAt(event.getX(), event.getY())));
    }

    private Consumer<MouseEvent> panning(MouseEvent press) {
        Plot plot = plot();
        Region from = map().view();
        Position held = plot.valueAt(press.getX(), press.getY());
        return event -> {
            Position now = plot.valueAt(event.getX(), event.getY());
            show(from.x().shifted(held.x() - now.x()), from.y().shifted(held.y() - now.y()));
        };
    }

    private void zoom(double factor, Position fixed) {
        Region from = map().view();
        double zoomed = from.size() * factor / map().surface().view().size();
        if (zoomed > 1e-6 && zoomed < 1e4)
            show(from.x().scaled(factor, fixed.x()), from.y().scaled(factor, fixed.y()));
    }

    private void show(Span x, Span y) {
        controller.view().set(controller.view().get().with(ContourMap.X, x).with(ContourMap.Y, y));
    }
}
