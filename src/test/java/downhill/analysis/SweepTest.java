package downhill.analysis;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.surface.Position;
import downhill.surface.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    @ParameterizedTest
    @ValueSource(strings = {"momentum", "nesterov"})
    void runsBlowUpOnTheFarSideOfTheStabilityLimit(String optimizer) {
        Experiment bowl = Scenes.typed("x^2 + 5*y^2", 2, 1, "{'optimizer': '" + optimizer + "'}");
        Runner runner = bowl.runners().get(0);
        Sweep sweep = Sweep.of(
                bowl,
                runner.lane(),
                SweepAxis.choices(Scenes.surface(bowl), runner).get(0),
                _ -> {});
        for (int row = 0; row < sweep.rows(); row++) {
            double limit = sweep.stabilityLimit(bowl, runner.lane(), new Position(0, 0), (row + 0.5) / sweep.rows());
            for (int column = 0; column < sweep.columns(); column++) {
                if (Math.abs(sweep.rate(column) / limit - 1) < 0.01) continue;
                assertThat(sweep.losses().at(column, row) < 9).isEqualTo(sweep.rate(column) < limit);
            }
        }
    }

    @Test
    void tuningFindsTheBestRateForABowl() {
        // With curvatures 2 and 100, descent shrinks the error fastest at a rate just under 2 / (2 + 100).
        Experiment bowl = Scenes.typed("x^2 + 50*y^2", 2, 1, "{'optimizer': 'sgd', 'lr': 5}")
                .withSteps(100);
        assertThat(RateTuner.tuned(bowl, _ -> {}).runners().get(0).rate()).isBetween(0.018, 2 / 102.0);
    }
}
