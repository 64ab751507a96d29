package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.model.Speed;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.figure.chart.Chart;
import downhill.surface.Position;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RaceFlowTest extends WindowTest {
    private static Position position(Snapshot snapshot, int lane) {
        return snapshot.runner(lane).orElseThrow().now().position();
    }

    @Test
    void theWindowOpensOnFiveRunnersThatAreAlreadyRacing() {
        assertThat(stage.getTitle()).isEqualTo("Downhill");
        await(() -> workspace.race().model().snapshot.get().step() > 2);
        assertThat(model().snapshot.get().runners())
                .extracting(progress -> progress.runner().name())
                .containsExactly("SGD", "Momentum", "AdaGrad", "RMSProp", "Adam");
    }

    @Test
    void keysPlayPauseAndStepAndSteppingBackGivesTheSameBits() {
        Position atTen = position(pauseAt(10), 4);
        type(KeyCode.RIGHT, 2);
        assertThat(settled().step()).isEqualTo(12);
        type(KeyCode.LEFT, 2);
        assertThat(position(settled(), 4)).isEqualTo(atTen);
        type(KeyCode.SPACE);
        await(() -> workspace.race().model().snapshot.get().step() > 11);
        interact(() -> workspace.race().transport().speed().set(Speed.FASTEST));
        await(() -> !workspace.race().model().playing.get());
        assertThat(settled().step()).isEqualTo(300);
        clickOn("#window-reset");
        assertThat(settled().step()).isZero();
    }

    @Test
    void theScrubberLiesUnderTheStepAxis() {
        pauseAt(0);
        Node chart = lookup(".race-chart").query();
        Bounds bounds = chart.localToScreen(chart.getLayoutBounds());
        double quarter = bounds.getMinX() + Chart.LEFT + (bounds.getWidth() - Chart.LEFT - Chart.RIGHT) / 4;
        clickOn(quarter, point("#scrubber").query().getY());
        assertThat(settled().step()).isBetween(74, 76);
    }

    @Test
    void aTypedRateBendsOneTrailAndLeavesTheOthers() {
        Snapshot before = pauseAt(40);
        enter("#runner-0 .typed", "0,02");
        Snapshot after = settled();
        assertThat(after.step()).isEqualTo(40);
        assertThat(after.experiment().runner(0).orElseThrow().rate()).isEqualTo(0.02);
        assertThat(position(after, 0)).isNotEqualTo(position(before, 0));
        assertThat(position(after, 4)).isEqualTo(position(before, 4));
    }

    @Test
    void draggingASliderChangesTheRateBeforeItIsLetGo() {
        pauseAt(40);
        drag("#runner-1 .slider .thumb").moveBy(-25, 0);
        double rate = settled().experiment().runner(1).orElseThrow().rate();
        drop();
        assertThat(rate).isLessThan(0.05);
    }

    @Test
    void aNegativeRateIsRefusedWithItsReason() {
        enter("#runner-0 .typed", "-1");
        TextField field = lookup("#runner-0 .typed").query();
        assertThat(field.getTooltip().getText()).startsWith("must be a number from 0");
        assertThat(model().experiment.get().runner(0).orElseThrow().rate()).isEqualTo(0.1);
    }

    @Test
    void aRunnerThatDivergesSaysSoAndOffersARateThatDoesNot() {
        pauseAt(300);
        enter("#runner-0 .typed", "5000");
        Snapshot diverged = settled();
        assertThat(diverged.runners()).extracting(Progress::diverged).containsExactly(true, false, false, false, false);
        assertThat(texts("#runner-0")).anyMatch(text -> text.startsWith("Diverged"));
        clickOn("#runner-0 .retry");
        assertThat(settled().runner(0).orElseThrow().step()).isEqualTo(300);
    }

    @Test
    void twoAdamsCanRaceAndOneCanBeRemoved() {
        pauseAt(20);
        interact(() ->
                workspace.race().edit(race -> race.withRunners(race.runners().subList(4, 5))));
        clickOn("#runner-4 .more").clickOn("#schedule-decay").clickOn("Cosine").clickOn("#runner-duplicate");
        Snapshot two = settled();
        assertThat(two.runners()).extracting(each -> each.runner().name()).containsExactly("Adam", "Adam 2");
        assertThat(position(two, 5)).isEqualTo(position(two, 4));
        clickOn("#runner-remove").clickOn("#runner-5 .toggle-switch");
        assertThat(settled().runners()).isEmpty();
        clickOn("#runner-add").clickOn("RMSProp");
        assertThat(settled().runners()).extracting(each -> each.runner().name()).containsExactly("RMSProp");
    }

    @Test
    void theNetworksTabTrainsFiveNetworksFromTheSameWeightsInTheDarkToo() {
        clickOn("#tab-networks").clickOn("#settings").clickOn("Dark");
        assertThat(pauseAt(0).runners())
                .hasSize(5)
                .extracting(Progress::loss)
                .containsOnly(settled().runners().get(0).loss());
        assertThat(pauseAt(1000).runner(4).orElseThrow().now().validation().accuracy())
                .isGreaterThanOrEqualTo(0.97);
    }
}
