package downhill.optimizer;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.NextStep;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.surface.Position;
import downhill.surface.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MoreOptimizersTest {
    static List<Optimizer> all() {
        return Optimizers.ALL.options();
    }

    @ParameterizedTest
    @MethodSource("all")
    void everyOptimizerDescendsABowlAtTheRateChosenForIt(Optimizer optimizer) {
        Experiment bowl = Scenes.typed("x^2 + 4*y^2", 2, 2, "{'optimizer': '" + optimizer.key() + "'}");
        assertThat(Scenes.run(bowl, 0).advanceTo(300).score(Split.TRAIN).loss()).isLessThan(0.2);
    }

    @ParameterizedTest
    @MethodSource("all")
    void theStepThatIsExplainedIsTheStepThatIsTaken(Optimizer optimizer) {
        Experiment bowl = Scenes.typed(
                "x^2 + x*y + y^4", 2, 1, "{'optimizer': '" + optimizer.key() + "', 'schedule': {'warmup': 20}}");
        Progress progress = Snapshot.of(bowl, 7).runners().get(0);
        NextStep next = NextStep.of(bowl, progress);
        assertThat(progress.now().position().plus(1, next.move()).toArray())
                .containsExactly(Scenes.run(bowl, 0).advanceTo(8).descent().theta, within(1e-15));
        if (!optimizer.memory().contains("m") && !optimizer.equals(new Newton())) {
            assertThat(next.carried()).isEqualTo(new Position(0, 0));
            assertThat(next.move().y())
                    .isCloseTo(-next.rates().y() * next.gradient().y(), within(1e-12));
        }
    }

    @Test
    void newtonJumpsToAQuadraticsSaddleUnlessItIsDamped() {
        Experiment saddle = Scenes.typed(
                "x^2 + 3*x*y - y^2",
                2,
                1,
                "{'optimizer': 'newton', 'lr': 1}, {'optimizer': 'newton', 'lr': 1, 'damping': 10}");
        assertThat(Scenes.run(saddle, 0).advanceTo(1).descent().theta).containsExactly(new double[2], within(1e-15));
        assertThat(Scenes.run(saddle, 1).advanceTo(20).score(Split.TRAIN).loss())
                .isLessThan(-100);
    }

    @Test
    void newtonLeavesADirectionWithoutCurvatureAlone() {
        Experiment trough = Scenes.typed("(x - 1)^2", 3, 2, "{'optimizer': 'newton', 'lr': 1}");
        assertThat(Scenes.end(trough, 0)).isEqualTo(new Position(1, 2));
    }

    @Test
    void newtonIsRefusedOnANetwork() {
        assertThatThrownBy(() -> Scenes.parse("{'data': {'name': 'spirals'}, 'runners': [{'optimizer': 'newton'}]}"))
                .hasMessageContaining("only on surfaces");
    }

    @Test
    void lionMovesEachParameterByExactlyItsRate() {
        Experiment steep = Scenes.typed("1000*x^2 + 0.001*y^2", 2, -2, "{'optimizer': 'lion', 'lr': 0.125}");
        assertThat(Scenes.end(steep.withSteps(4), 0)).isEqualTo(new Position(1.5, -1.5));
    }
}
