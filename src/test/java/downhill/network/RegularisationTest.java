package downhill.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.analysis.Status;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Snapshot;
import downhill.optimizer.Descent;
import downhill.optimizer.Objective;
import downhill.optimizer.Split;
import downhill.text.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegularisationTest {
    private static final String SGD = "'optimizer': 'sgd', 'lr': 0.1";
    private static final String LINE = "'hidden': [], 'parameters': [2, 0.5], ";

    @TempDir
    Path folder;

    private static double meanSeenLoss(Objective objective) {
        double[] theta = objective.start();
        return IntStream.range(0, 20_000)
                .mapToDouble(step -> objective.evaluate(step, theta, new double[theta.length]))
                .average()
                .orElseThrow();
    }

    @Test
    void penaltiesPullOnWeightsButNotOnBiasesOrScores() throws IOException {
        Objective objective =
                Fits.objective(Fits.curve(folder, x -> 2 * x + 0.5, 5, 1, LINE + "'l1': 0.1, 'l2': 0.01", SGD));
        double[] gradient = new double[2];
        assertThat(objective.evaluate(0, objective.start(), gradient)).isCloseTo(0.1 * 2 + 0.01 * 4, within(1e-12));
        assertThat(gradient).containsExactly(new double[] {0.1 + 2 * 0.01 * 2, 0}, within(1e-12));
        assertThat(objective.score(Split.TRAIN, objective.start()).loss()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.2, 0.7})
    void invertedDropoutKeepsTheMeanAndAddsOnlyItsVariance(double rate) throws IOException {
        // Two units that always give 1 and 2 fit y = 3 exactly. Dropping each adds p/(1 − p) times its square.
        String network =
                "'hidden': [2], 'activation': 'linear', 'parameters': [0, 0, 1, 2, 1, 1, 0], 'dropout': " + rate;
        Objective objective = Fits.objective(Fits.curve(folder, _ -> 3, 7, 1, network, SGD));
        assertThat(meanSeenLoss(objective)).isCloseTo(rate / (1 - rate) * 5, withinPercentage(2));
        assertThat(objective.score(Split.TRAIN, objective.start()).loss()).isZero();
    }

    @Test
    void jitterCostsALineItsSlopeSquaredTimesTheVariance() throws IOException {
        Objective objective = Fits.objective(Fits.curve(folder, x -> 2 * x + 0.5, 5, 1, LINE + "'jitter': 0.3", SGD));
        assertThat(meanSeenLoss(objective)).isCloseTo(4 * 0.09, withinPercentage(2));
    }

    @Test
    void mirroringFlipsHalfOfTheInputs() throws IOException {
        // At x = ±1 a flip misses by 4.
        Objective objective = Fits.objective(Fits.curve(folder, x -> 2 * x + 0.5, 2, 1, LINE + "'mirror': true", SGD));
        assertThat(meanSeenLoss(objective)).isCloseTo(16 / 2.0, withinPercentage(2));
    }

    @Test
    void earlyStoppingReturnsToTheCheckWithTheLowestValidationLoss() {
        String file = "{'data': {'name': 'moons', 'size': 40, 'noise': 0.4, 'validation': 0.5}, 'network': {%s},"
                + "'runners': [{'optimizer': 'adam'}]}";
        Run free = Fits.run(Fits.parse(file.formatted("")), 0);
        Descent best = free.descent().copy();
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= 600; step += 10) {
            double loss = free.advanceTo(step).score(Split.VALIDATION).loss();
            if (loss < least) best = free.descent().copy();
            least = Math.min(least, loss);
        }
        Run stopped = Fits.run(Fits.parse(file.formatted("'patience': 300, 'checkEvery': 10")), 600);
        assertThat(stopped.descent().theta).isEqualTo(best.theta);
        assertThat(stopped.descent().best.returnedAt()).isEqualTo(best.step + 300);
        assertThat(Status.of(stopped)).isEqualTo(Status.STOPPED);
    }

    @Property(tries = 10, seed = "1")
    void rewindingARegularisedRunGivesTheSameBits(@ForAll @IntRange(max = 120) int step) {
        Experiment experiment = Fits.parse("""
                {'steps': 120, 'data': {'name': 'moons', 'size': 300, 'noise': 0.4},
                 'network': {'hidden': [5, 4], 'dropout': 0.3, 'jitter': 0.1, 'mirror': true, 'l1': 0.001,
                             'patience': 20, 'checkEvery': 5, 'features': ['inputs', 'sines']},
                 'runners': [{'optimizer': 'adam', 'lr': 0.1, 'batch': 150}]}""");
        assertThat(Snapshot.of(experiment, step).runners().get(0).descent().theta)
                .isEqualTo(Fits.run(experiment, step).descent().theta);
    }

    @Test
    void earlyStoppingWithoutValidationRowsIsRefused() {
        assertThatThrownBy(() -> Fits.parse("{'data': {'name': 'moons', 'validation': 0}, 'network': {'patience': 9}}"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("network.patience")
                .hasMessageContaining("validation");
    }
}
