package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.app.view.FigureView;
import downhill.backprop.Backprop;
import downhill.backprop.Walk;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Progress;
import downhill.figure.Box;
import downhill.figure.backprop.BackpropFigure;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BackpropFlowTest extends WindowTest {
    private Backprop state() {
        return onWindow(() -> workspace.backprop().state().get());
    }

    @Test
    void keysStepThePassesAndDraggingAnInputMovesItsGradient() {
        clickOn("#tab-backprop").clickOn("#preset-dot").type(KeyCode.RIGHT, 2);
        assertThat(texts("#step")).containsExactly("2");
        type(KeyCode.HOME).type(KeyCode.SPACE);
        await(() -> workspace.backprop().state().get().walk().step() > 0);
        type(KeyCode.END);
        assertThat(state().walk().phase()).isEqualTo(Walk.Phase.DONE);

        FigureView graph = lookup("#graph").query();
        Box card = new BackpropFigure(state()).cards(graph.bounds()).get(0);
        drag(onWindow(() -> graph.localToScreen(card.centerX(), card.centerY())))
                .moveBy(50, 0)
                .drop();
        assertThat(state().input("b1")).isCloseTo(4, within(0.05));
        assertThat(state().passes().gradient(0)).isEqualTo(2 * state().input("b1"));
    }

    @Test
    void aTypedExpressionGetsItsOwnInputsAndAFaultKeepsTheLastGoodOne() {
        clickOn("#tab-backprop").type(KeyCode.END);
        TextArea area = lookup("#expression .formula").query();
        interact(() -> area.setText("k = p*p; k*q"));
        enter("#input-p", "3");
        assertThat(state().passes().gradient(0)).isEqualTo(6);
        assertThat(state().walk().phase()).isEqualTo(Walk.Phase.DONE);
        interact(() -> area.setText("k = p*"));
        assertThat(texts("#expression")).anyMatch(text -> text.contains("ends where"));
        assertThat(state().inputNames()).containsExactly("p", "q");
    }

    @Test
    void theSurfaceIsTakenWhereTheSelectedRunnerStands() {
        pauseAt(7);
        Progress runner = model().moment.getValue().selected().orElseThrow();
        clickOn("#tab-backprop").clickOn("#preset-surface");
        assertThat(state().passes().value(state().circuit().result())).isCloseTo(runner.loss(), within(1e-12));
    }

    @Test
    void theLossesOfTheSamplesAverageToTheSurface() {
        interact(() -> workspace.open(BuiltInSurfaces.scene("line-fit")));
        double whole = pauseAt(0).runners().get(0).loss(), sum = 0;
        clickOn("#tab-backprop").clickOn("#preset-surface");
        for (int sample = 1; sample <= 10; sample++) {
            assertThat(lookup("#backprop-sample").queryLabeled().getText()).isEqualTo("Sample " + sample + " of 10");
            sum += state().passes().value(state().circuit().result());
            interact(lookup("#backprop-sample-next").queryButton()::fire);
        }
        assertThat(sum / 10).isCloseTo(whole, withinPercentage(1e-9));
    }
}
