package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.app.view.FigureView;
import downhill.experiment.Experiment;
import downhill.figure.Box;
import downhill.figure.Plot;
import downhill.figure.network.DiagramLayout;
import downhill.figure.network.NetworkView;
import downhill.figure.network.Shaping;
import downhill.figure.network.Trainee;
import downhill.figure.network.UnitCurves;
import downhill.figure.surface.SurfaceView;
import downhill.network.Fits;
import downhill.setting.Settings;
import downhill.surface.Position;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NetworksFlowTest extends WindowTest {
    private void open(String data, String network, int step) {
        Experiment experiment = Fits.parse(
                "{'steps': 300, 'data': {'name': '%s'}, 'network': {%s}, 'runners': [{'optimizer': 'sgd'}, {'optimizer': 'adam'}]}"
                        .formatted(data, network));
        interact(() -> workspace.open(experiment));
        pauseAt(step);
    }

    private double[] theta(int lane) {
        return settled().runner(lane).orElseThrow().descent().theta;
    }

    private Trainee trainee() {
        settled();
        return onWindow(() ->
                Trainee.selected(workspace.race().model().moment.getValue()).orElseThrow());
    }

    private FigureView view(String query) {
        return lookup(query).query();
    }

    @Test
    void aClickedBiasIsEditedForOneRunnerFromThatStepAndTheEditCanBeUndone() {
        open("moons", "'hidden': [4]", 20);
        double[] other = theta(0);
        double[] before = theta(4);
        Box unit = new DiagramLayout(trainee(), view("#diagram").bounds()).unit(1, 2);
        clickOn(view("#diagram").localToScreen(unit.centerX(), unit.centerY()));
        enter("#parameter-value", "-2,5");
        double[] expected = before.clone();
        expected[2 * 4 + 2] = -2.5;
        assertThat(theta(4)).isEqualTo(expected);
        assertThat(theta(0)).isEqualTo(other);
        clickOn("#inside-edit-undo");
        assertThat(theta(4)).isEqualTo(before);
    }

    @Test
    void layersAreTypedOrAddedAndABadWidthIsRefused() {
        open("moons", "'hidden': [4]", 5);
        enter("#network-hidden", "2x3");
        clickOn("#inside-addLayer");
        assertThat(trainee().mlp().hidden()).containsExactly(3, 3, 3);
        enter("#network-hidden", "3, -1");
        assertThat(lookup("#network-hidden").<TextField>query().getTooltip().getText())
                .contains("4,096");
        assertThat(trainee().mlp().hidden()).containsExactly(3, 3, 3);
    }

    @Test
    void oneRunnerCanHaveItsOwnNetwork() {
        open("moons", "'hidden': [4]", 5);
        clickOn("#runner-0 .more");
        interact(() -> lookup("#inside-own-row").<ToggleButton>query().fire());
        interact(() -> {
            TextField field = lookup("#runner-0 #network-hidden").query();
            field.setText("1");
            field.fireEvent(new ActionEvent());
        });
        assertThat(theta(0)).hasSize(7);
        assertThat(theta(4)).hasSize(22);
        interact(() -> lookup("#inside-own-reset").<Button>query().fire());
        assertThat(theta(0)).hasSize(22);
    }

    @Test
    void draggingAHandleBringsItsCurveToThePointer() {
        open("zigzag", "'hidden': [3], 'activation': 'hard-sigmoid'", 0);
        clickOn("Curves").clickOn("#inside-lineUp");
        Shaping.Handle handle = new Shaping.Handle(Shaping.Grip.SHOULDER, 0);
        Plot plot = UnitCurves.plot(trainee(), view("#curves").bounds());
        Position from = UnitCurves.place(new Shaping(trainee()), handle, plot);
        drag(view("#curves").localToScreen(from.x(), from.y())).moveBy(-20, -40).drop();
        Position to = UnitCurves.place(new Shaping(trainee()), handle, plot);
        assertThat(to.toArray()).containsExactly(new double[] {from.x() - 20, from.y() - 40}, within(1.5));
    }

    @Test
    void oneClickSaysWhyALinearModelIsStuckOnRings() {
        open("rings", "'hidden': []", 300);
        clickOn("#diagnosis-ask");
        await(() -> lookup("#finding").tryQuery().isPresent());
        assertThat(texts(".diagnosis"))
                .contains("The model is too simple")
                .anyMatch(line -> line.contains("gradient norm"));
    }

    @Test
    void theLandscapeTabCutsASliceThatTurnsByKeyboard() {
        open("moons", "'hidden': [4]", 100);
        clickOn("Landscape")
                .clickOn("Random")
                .clickOn("#inside-directions")
                .clickOn("3D")
                .clickOn("#landscape");
        type(KeyCode.D);
        settled();
        assertThat(model().view.get().get(SurfaceView.AZIMUTH)).isEqualTo(40);
        assertThat(model().view.get().get(NetworkView.DIRECTIONS)).isEqualTo(1);
        clickOn("Network");
        assertThat(lookup("#landscape").tryQuery()).isEmpty();
        assertThat(lookup("#chart-menu").tryQuery()).isPresent();
    }

    @Test
    void theChartCanCountEpochsAndShowSharpness() {
        open("moons", "'hidden': [4]", 100);
        clickOn("#chart-menu").clickOn("By epoch").clickOn("#chart-menu").clickOn("Sharpness");
        settled();
        Settings view = model().view.get();
        assertThat(List.of(view.get(NetworkView.CLOCK), view.get(NetworkView.CHARTED)))
                .isEqualTo(List.of(NetworkView.Clock.EPOCH, NetworkView.Charted.SHARPNESS));
    }
}
