package downhill.app.view;

import atlantafx.base.theme.Styles;
import downhill.app.controller.RaceController;
import downhill.app.controller.Transport;
import downhill.app.model.Playback;
import downhill.app.model.Speed;
import downhill.experiment.Experiment;
import downhill.figure.chart.Chart;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Play, step and scrub. The scrubber lies exactly under the chart's step axis wherever there is room for that. */
public final class TransportBar extends Pane {
    private static final double MARGIN = 16;

    private @Nullable Node chart;
    private final HBox buttons;
    private final Slider scrubber = Nodes.named("scrubber", new FilledSlider());
    private final HBox readings;
    private boolean showing;

    TransportBar(RaceController controller, Node chart) {
        this(controller.transport(), length(controller), Speed.ALL);
        this.chart = chart;
        chart.localToSceneTransformProperty().subscribe(_ -> requestLayout());
        chart.layoutBoundsProperty().subscribe(_ -> requestLayout());
    }

    /** @param steps shows how many steps there are */
    public TransportBar(Transport transport, Node steps, List<Speed> speeds) {
        getStyleClass().add("transport");
        Playback model = transport.playback();

        Button play = Nodes.styled(Nodes.button("window.play", transport::toggle), Styles.ACCENT, "play");
        play.textProperty().bind(model.playing().map(playing -> Text.of(playing ? "window.pause" : "window.play")));
        play.graphicProperty()
                .bind(model.playing()
                        .map(playing -> Nodes.styled(new StackPane(), playing ? "pause-sign" : "play-sign")));
        buttons = Nodes.row(
                Nodes.iconButton("window.reset", Feather.ROTATE_CCW, () -> transport.seek(0)),
                Nodes.iconButton("window.back", Feather.SKIP_BACK, () -> transport.step(-1)),
                play,
                Nodes.iconButton("window.forward", Feather.SKIP_FORWARD, () -> transport.step(1)));

        Label step = Nodes.label(model.shown().map(shown -> Numbers.count(shown)), "step-count");
        // As wide as the last step will be, so that counting does not lay the bar out again.
        step.minWidthProperty()
                .bind(model.lastStep().map(last -> 12.5 * Numbers.count(last).length()));
        MenuButton speed = Controls.dropDown(speeds, Speed::label, transport.speed());
        speed.setAccessibleText(Text.of("window.speed"));
        speed.setTooltip(new Tooltip(Text.of("window.speed")));
        speed.setPopupSide(Side.TOP);
        readings = Nodes.styled(
                Nodes.row(
                        Nodes.label("figure.step", "muted"),
                        Nodes.named("step", step),
                        Nodes.styled(new Label("/"), "muted"),
                        Nodes.named("steps", steps),
                        Nodes.named("speed", speed)),
                "readings");

        bindScrubber(model, transport);
        getChildren().addAll(buttons, scrubber, readings);
    }

    private static Node length(RaceController controller) {
        TypedField<Integer> steps = TypedField.count(
                Experiment.STEPS, controller.experiment().part(Experiment::steps, Experiment::withSteps));
        steps.setTooltip(new Tooltip(Text.of("window.steps")));
        steps.prefWidthProperty().bind(steps.lengthProperty().map(length -> 20 + 9 * length.intValue()));
        return steps;
    }

    void addReading(Node reading) {
        readings.getChildren().add(0, reading);
    }

    private void bindScrubber(Playback model, Transport transport) {
        scrubber.setAccessibleText(Text.of("window.timeline"));
        scrubber.setBlockIncrement(1);
        Runnable show = () -> {
            showing = true;
            scrubber.setMax(Math.max(1, model.lastStep().getValue()));
            if (!scrubber.isValueChanging()) scrubber.setValue(model.shown().getValue());
            showing = false;
        };
        model.shown().subscribe(_ -> show.run());
        model.lastStep().subscribe(_ -> show.run());
        scrubber.valueProperty().subscribe((_, value) -> {
            if (!showing) transport.seek(Math.round(value.doubleValue()));
        });
    }

    @Override
    protected void layoutChildren() {
        double left = MARGIN + buttons.prefWidth(-1);
        double right = getWidth() - MARGIN - readings.prefWidth(-1);
        place(buttons, MARGIN, left);
        place(readings, right, getWidth() - MARGIN);
        if (chart == null || chart.getScene() == null || !chart.isVisible()) {
            place(scrubber, left + 8, right - 8);
            return;
        }
        Bounds above = sceneToLocal(chart.localToScene(chart.getLayoutBounds()));
        Node thumb = scrubber.lookup(".thumb");
        double overhang = thumb == null ? 0 : thumb.prefWidth(-1) / 2;
        place(
                scrubber,
                Math.max(left + 8, above.getMinX() + Chart.LEFT - overhang),
                Math.min(right - 8, above.getMaxX() - Chart.RIGHT + overhang));
    }

    private void place(Node node, double from, double to) {
        layoutInArea(
                node,
                from,
                0,
                Math.max(0, to - from),
                getHeight(),
                0,
                Insets.EMPTY,
                true,
                false,
                HPos.LEFT,
                VPos.CENTER);
    }
}
