package downhill.network;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.optimizer.Split;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Well-known effects, each written as an experiment file and held to a majority of seeds. */
class ClassicResultsTest {
    private static final int SEEDS = 7;

    private static String curve(String formula, double end, int size) {
        return "'formula': '%s', 'x': [%s, %s], 'size': %s, 'sampling': 'even', 'noise': 0, 'validation': 0, 'test': 0, 'standardize': false"
                .formatted(formula, -end, end, size);
    }

    /** Each runner's median over the seeds. */
    private static double[] medians(String file, ToDoubleFunction<Run> measure) {
        Experiment race = Fits.parse(file);
        return race.runners().stream()
                .mapToDouble(runner -> IntStream.range(0, SEEDS)
                        .mapToDouble(seed ->
                                measure.applyAsDouble(new Run(race.withSeed(seed), runner).advanceTo(race.steps())))
                        .sorted()
                        .toArray()[SEEDS / 2])
                .toArray();
    }

    private static double[] medianLosses(String file, Split split) {
        return medians(file, run -> run.score(split).loss());
    }

    @Test
    void warmingUpRescuesARateThatIsTooHigh() {
        double[] losses = medianLosses("""
                {'steps': 500, 'data': {%s}, 'network': {'hidden': [16, 16, 16]}, 'runners': [
                 {'optimizer': 'adam', 'lr': 0.2, 'batch': 'full', 'schedule': {'warmup': 100, 'decay': 'linear', 'length': 400}},
                 {'optimizer': 'adam', 'lr': 0.25, 'batch': 'full', 'schedule': {'decay': 'linear', 'length': 500},
                  'history': [{'until': 100, 'lr': 0.2, 'batch': 'full'}]}]}""".formatted(curve("sin(2*x)", 2, 40)), Split.TRAIN);
        assertThat(losses[0]).isLessThan(0.01).isLessThan(losses[1] / 10);
    }

    @Test
    void aDeepSigmoidNetworkLosesToAShallowOneOnlyUnderPlainDescent() {
        double[] losses = medianLosses("""
                {'steps': 2000, 'data': {%s}, 'network': {'hidden': [8, 8, 8], 'activation': 'sigmoid'}, 'runners': [
                 {'optimizer': 'sgd', 'lr': 0.1, 'batch': 'full'},
                 {'optimizer': 'sgd', 'lr': 0.1, 'batch': 'full', 'network': {'hidden': [8]}},
                 {'optimizer': 'adam', 'lr': 0.01, 'batch': 'full'}]}""".formatted(curve("sin(2*x)", 2, 40)), Split.TRAIN);
        assertThat(losses[0]).isGreaterThan(5 * losses[1]);
        assertThat(losses[1]).isGreaterThan(5 * losses[2]);
    }

    @Test
    void eachRemedyLowersTheTestLossOfAnOverfittedCurve() {
        String runners = Stream.of(
                        "",
                        "'hidden': [2]",
                        "'l2': 0.0015",
                        "'dropout': 0.2",
                        "'patience': 500",
                        "'jitter': 0.1",
                        "'mirror': true")
                .map("{'optimizer': 'adam', 'lr': 0.01, 'batch': 'full', 'network': {%s}}"::formatted)
                .collect(Collectors.joining(", "));
        double[] losses = medianLosses("""
                {'steps': 2500, 'network': {'hidden': [32, 32], 'activation': 'tanh'}, 'runners': [%s],
                 'data': {'formula': 'cos(pi*x)', 'noise': 0.3, 'sampling': 'cells', 'size': 12, 'validationSize': 12,
                          'testSize': 200, 'standardize': false}}""".formatted(runners), Split.TEST);
        for (int remedy = 1; remedy < losses.length; remedy++)
            assertThat(losses[remedy]).isLessThan(losses[0]);
    }

    @Test
    void layersWithoutANonLinearityCannotSolveXor() {
        double[] accuracies = medians("""
                {'steps': 300, 'data': {'name': 'xor', 'size': 100, 'testSize': 400}, 'network': {'hidden': [8], 'activation': 'tanh'},
                 'runners': [{'optimizer': 'adam', 'lr': 0.03, 'batch': 'full'},
                             {'optimizer': 'adam', 'lr': 0.03, 'batch': 'full', 'network': {'activation': 'linear'}}]}""", run -> run.score(Split.TEST).accuracy());
        assertThat(accuracies[0]).isGreaterThan(0.97);
        assertThat(accuracies[1]).isBetween(0.4, 0.6);
    }

    @Test
    void numberingClassesFailsALinearModelWhenTheNumbersAreOutOfOrder() {
        double[] accuracies = medians("""
                {'steps': 500, 'network': {'hidden': []},
                 'data': {'name': 'blobs', 'centres': [[-2, 0], [2, 0], [0, 0]], 'noise': 0.4, 'size': 90, 'testSize': 600},
                 'runners': [{'optimizer': 'adam', 'lr': 0.05, 'batch': 'full'},
                             {'optimizer': 'adam', 'lr': 0.05, 'batch': 'full', 'network': {'encoding': 'number'}}]}""", run -> run.score(Split.TEST).accuracy());
        assertThat(accuracies[0]).isGreaterThan(0.95);
        assertThat(accuracies[1]).isLessThan(0.45);
    }

    @Test
    void threeSigmoidsFitThreeSlopesAndOneCannot() {
        double[] losses =
                medianLosses("""
                {'steps': 2000, 'data': {%s}, 'network': {'hidden': [3], 'activation': 'sigmoid'}, 'runners': [
                 {'optimizer': 'adam', 'lr': 0.05, 'batch': 'full'},
                 {'optimizer': 'adam', 'lr': 0.05, 'batch': 'full', 'network': {'hidden': [1]}}]}""".formatted(curve("x + 3 - 1.75*relu(x + 1) + 1.25*relu(x - 1)", 3, 61)), Split.TRAIN);
        assertThat(losses[0]).isLessThan(0.01);
        assertThat(losses[1]).isGreaterThan(0.1);
    }
}
