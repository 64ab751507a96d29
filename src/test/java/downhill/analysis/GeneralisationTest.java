package downhill.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import downhill.data.Dataset;
import downhill.data.Spread;
import downhill.experiment.Experiment;
import downhill.network.Fits;
import downhill.network.Training;
import downhill.optimizer.Split;
import downhill.setting.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneralisationTest {
    private static final String WIDTHS = """
            {'steps': 1500, 'network': {'activation': 'tanh'},
             'data': {'formula': 'sin(0.625*pi*x)', 'x': [-2, 2], 'noise': 0.3, 'sampling': 'cells', 'size': 30, 'testSize': 200, 'standardize': false},
             'runners': [{'optimizer': 'adam', 'lr': 0.01, 'network': {'hidden': [1, 1]}},
                         {'optimizer': 'adam', 'lr': 0.01, 'network': {'hidden': [4, 4]}},
                         {'optimizer': 'adam', 'lr': 0.01, 'network': {'hidden': [32, 32]}}]}""";

    private static Evaluation untrained(Experiment experiment) {
        Training training = (Training) experiment.problem();
        Dataset data = training.data().dataset(0);
        return Evaluation.of(
                training.predictor(0, Settings.NONE, Fits.objective(experiment).start()), data, data.train());
    }

    @ParameterizedTest
    @CsvSource({"spirals, '16, 16', 32, 1000, 0.97", "penguins, 8, 16, 300, 0.97", "digits, 32, 32, 1000, 0.95"})
    void theBuiltInSetsAreLearntWithTheirDefaults(String name, String hidden, int batch, int steps, double wanted) {
        Experiment experiment = Fits.parse(
                "{'data': {'name': '%s'}, 'network': {'hidden': [%s]}, 'runners': [{'optimizer': 'adam', 'lr': 0.01, 'batch': %s}]}"
                        .formatted(name, hidden, batch));
        double[] accuracies = IntStream.range(0, 5)
                .mapToDouble(seed -> Fits.run(experiment.withSeed(seed), steps)
                        .score(Split.TEST)
                        .accuracy())
                .sorted()
                .toArray();
        assertThat(accuracies[2]).isGreaterThanOrEqualTo(wanted);
    }

    @Test
    void theConfusionMatrixCountsRowsByActualThenPredictedClass() {
        // The second class wins wherever x₁ > 0.
        Experiment experiment = Fits.parse("""
                {'data': {'name': 'painted', 'points': [[-1, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 1]]},
                 'network': {'hidden': [], 'parameters': [0, 0, 1, 0, 0, 0]}}""");
        Evaluation evaluation = untrained(experiment);
        assertThat(evaluation.confusion()).isDeepEqualTo(new int[][] {{1, 2}, {0, 1}});
        assertThat(Fits.run(experiment, 0).score(Split.TRAIN).accuracy()).isEqualTo(0.5);
    }

    @Test
    void rmseIsInTheTablesOwnUnits() {
        // y is −100, 0, 100, and a scaled slope of one half predicts −50, 0, 50.
        Experiment experiment = Fits.parse("""
                {'data': {'formula': '100*x', 'sampling': 'even', 'size': 3, 'testSize': 0}, 'network': {'hidden': [], 'parameters': [0.5, 0]}}""");
        Evaluation evaluation = untrained(experiment);
        Dataset data = ((Training) experiment.problem()).data().dataset(0);
        assertThat(evaluation.predicted()).containsExactly(new double[] {-50, 0, 50}, within(1e-9));
        assertThat(Evaluation.rmse(Fits.run(experiment, 0).score(Split.TRAIN), data))
                .isCloseTo(Math.sqrt(5000.0 / 3), within(1e-9));
        assertThat(Evaluation.rSquared(
                        Fits.run(experiment, 0).score(Split.TRAIN),
                        Spread.of(data.train().targets())))
                .isCloseTo(0.75, within(1e-12));
    }

    @Test
    void crossValidationPicksTheWidthThatNeitherUnderfitsNorOverfits() {
        List<Double> progress = new ArrayList<>();
        long picked = IntStream.range(0, 5)
                .filter(seed -> CrossValidation.run(
                                        Fits.parse(WIDTHS).withSeed(seed), 3, table -> progress.add(table.progress()))
                                .best()
                                .orElseThrow()
                        == 1)
                .count();
        assertThat(picked).isGreaterThanOrEqualTo(4);
        assertThat(progress.subList(0, 10))
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0.0)
                .endsWith(1.0);
    }

    @Test
    void eachOfManySeedsIsTheRunThatItsSeedGives() {
        Experiment experiment = Fits.parse(WIDTHS).withSeed(7).withSteps(30);
        SeedSpread spread = SeedSpread.run(experiment, 3, _ -> {});
        assertThat(spread.of(experiment.runners().get(0).lane()).stream()
                        .map(outcome -> outcome.losses().get(30)))
                .containsExactlyElementsOf(IntStream.of(7, 8, 9)
                        .mapToObj(seed -> Fits.run(experiment.withSeed(seed), 30)
                                .score(Split.TRAIN)
                                .loss())
                        .toList());
    }

    @Test
    void anInterruptStopsCrossValidation() {
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> CrossValidation.run(Fits.parse(WIDTHS), 3, _ -> caller.interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
