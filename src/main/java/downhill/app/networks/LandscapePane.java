package downhill.app.networks;

import downhill.analysis.Slicer;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.Waiting;
import downhill.figure.network.LandscapeFigure;
import downhill.figure.network.NetworkView;
import downhill.figure.surface.ReliefStage;
import downhill.figure.surface.SurfaceView;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** The Landscape tab: the choice of plane, and the slice, whose terrain turns by mouse or by W, A, S and D. */
final class LandscapePane extends VBox {
    private final Bound<Settings> view;
    private final BooleanProperty turning = new SimpleBooleanProperty();
    private double lastX;
    private double lastY;

    LandscapePane(NetworkController controller) {
        view = controller.race().view();
        FigureView figure = new FigureView(
                controller.moment().flatMap(moment -> turning.map(draft -> new LandscapeFigure(moment, draft))));
        Nodes.named("landscape", figure.described(Text.of("slice.description"))).setFocusTraversable(true);
        figure.setOnMousePressed(event -> {
            figure.requestFocus();
            remember(event);
        });
        figure.setOnMouseDragged(event -> {
            turning.set(true);
            turn(0.4 * (event.getX() - lastX), 0.3 * (event.getY() - lastY));
            remember(event);
        });
        figure.setOnMouseReleased(_ -> turning.set(false));
        figure.setOnKeyTyped(key -> {
            switch (key.getCharacter().toLowerCase(Locale.ROOT)) {
                case "a" -> turn(-10, 0);
                case "d" -> turn(10, 0);
                case "w" -> turn(0, 5);
                case "s" -> turn(0, -5);
                default -> {}
            }
        });
        getChildren().addAll(tools(controller, figure), Nodes.growing(figure));
    }

    private Node tools(NetworkController controller, FigureView figure) {
        Bound<Slicer.Cut> cut = controller.view(NetworkView.CUT);
        Bound<Integer> directions = controller.view(NetworkView.DIRECTIONS);
        Bound<SurfaceView.Mode> mode = new Bound<>(
                view.value()
                        .flatMap(settings -> figure.widthProperty()
                                .map(_ -> ReliefStage.mode(
                                        settings,
                                        LandscapeFigure.stage(figure.bounds()).width()))),
                controller.view(SurfaceView.MODE).setter());
        return Nodes.styled(
                Nodes.row(
                        Nodes.unsqueezed(Nodes.label(NetworkView.CUT.id(), "heading")),
                        Controls.segmented(
                                List.of(Slicer.Cut.values()),
                                option -> Controls.optionLabel(NetworkView.CUT, option),
                                cut),
                        Nodes.onlyIf(
                                cut.value().map(Slicer.Cut.RANDOM::equals),
                                Nodes.button("inside.directions", () -> directions.set(directions.get() + 1))),
                        Waiting.cancel(
                                "slice.cancel",
                                figure,
                                () -> controller.view(NetworkView.TAB).set(NetworkView.Tab.NETWORK)),
                        Nodes.spacer(),
                        Controls.segmented(
                                List.of(SurfaceView.Mode.MAP, SurfaceView.Mode.TERRAIN, SurfaceView.Mode.BOTH),
                                option -> Controls.optionLabel(SurfaceView.MODE, option),
                                mode)),
                "inside-heading",
                "landscape-tools");
    }

    private void remember(MouseEvent event) {
        lastX = event.getX();
        lastY = event.getY();
    }

    private void turn(double azimuth, double elevation) {
        view.set(SurfaceView.turned(view.get(), azimuth, elevation));
    }
}
