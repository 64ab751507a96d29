package downhill.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.data.Examples;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
    private static double[] start(String network) {
        return Fits.objective(Fits.parse("{'data': {'name': 'moons'}, 'network': {%s}}".formatted(network)))
                .start();
    }

    @ParameterizedTest
    @CsvSource({"default, 0.0016667", "xavier, 0.0066667", "he, 0.01", "zeros, 0"})
    void eachInitialisationHasItsVariance(String name, double variance) {
        Mlp mlp = new Mlp(List.of(2, 200, 100, 2), Activation.RELU);
        double[] theta = start("'hidden': [200, 100], 'init': '%s'".formatted(name));
        double[] weights = Arrays.copyOfRange(theta, mlp.offset(1), mlp.biasIndex(1, 0));
        assertThat(Vectors.dot(weights, weights) / weights.length).isCloseTo(variance, withinPercentage(3));
        assertThat(theta[mlp.biasIndex(1, 0)] == 0).isEqualTo(!name.equals("default"));
    }

    @Test
    void featuresComeInAFixedOrder() {
        Features features = new Features(2, List.of(Feature.SINES, Feature.PRODUCTS, Feature.INPUTS, Feature.SQUARES));
        Mlp mlp = new Mlp(features, List.of(7, 1), Activation.LINEAR, 0);
        double[][] seen = new Predictor(mlp, new double[8]).activations(new double[][] {{0.5}, {3}})[0];
        assertThat(Arrays.stream(seen).mapToDouble(unit -> unit[0]).toArray())
                .containsExactly(new double[] {0.5, 3, 0.25, 9, 1.5, 1, 0}, within(1e-12));
    }

    @Test
    void aProductFeatureLetsALinearModelSolveXor() {
        String file =
                "{'data': {'name': 'xor'}, 'network': {'hidden': [], 'features': [%s]}, 'runners': [{'optimizer': 'adam'}]}";
        assertThat(Fits.run(Fits.parse(file.formatted("'inputs'")), 300)
                        .score(Split.TRAIN)
                        .accuracy())
                .isLessThan(0.8);
        assertThat(Fits.run(Fits.parse(file.formatted("'products'")), 300)
                        .score(Split.TRAIN)
                        .accuracy())
                .isGreaterThan(0.97);
    }

    @Test
    void aRunnersOverrideRunsAsTheSameSettingWouldForAll() {
        String file =
                "{'data': {'name': 'moons'}, 'network': {%s}, 'runners': [{'optimizer': 'adam', 'network': {%s}}]}";
        String own = "'hidden': [3], 'dropout': 0.2";
        assertThat(Fits.run(Fits.parse(file.formatted("'l2': 0.01, 'hidden': [9, 9]", own)), 30)
                        .descent()
                        .theta)
                .isEqualTo(Fits.run(Fits.parse(file.formatted("'l2': 0.01, " + own, "")), 30)
                        .descent()
                        .theta);
    }

    @ParameterizedTest
    @ValueSource(strings = {"one-hot", "number"})
    void predictionsAgreeWithTheScore(String encoding) {
        Experiment experiment = Fits.parse("""
                {'data': {'name': 'moons'}, 'runners': [{'optimizer': 'adam',
                 'network': {'hidden': [3], 'features': ['inputs', 'squares'], 'encoding': '%s'}}]}""".formatted(encoding));
        Training training = (Training) experiment.problem();
        Run run = Fits.run(experiment, 150);
        Examples rows = training.data().dataset(0).train();
        double[][] points = new double[2][rows.rows()];
        for (int i = 0; i < 2 * rows.rows(); i++) points[i % 2][i / 2] = rows.inputs()[i];
        double[][] logits = training.predictor(0, experiment.runners().get(0).settings(), run.descent().theta)
                .predict(points);
        long right = IntStream.range(0, rows.rows())
                .filter(i -> (logits[1][i] > logits[0][i]) == (rows.targets()[i] == 1))
                .count();
        assertThat((double) right / rows.rows())
                .isEqualTo(run.score(Split.TRAIN).accuracy())
                .isGreaterThan(0.7);
    }

    @Test
    void theBaselineOfBalancedClassesIsTheLossOfEqualLogits() {
        for (String loss : List.of("cross-entropy", "mse")) {
            Experiment experiment = Fits.parse(
                    "{'data': {'name': 'moons'}, 'network': {'init': 'zeros', 'loss': '%s'}}".formatted(loss));
            assertThat(((Training) experiment.problem()).baseline(0))
                    .isCloseTo(Fits.run(experiment, 0).score(Split.TRAIN).loss(), within(1e-9));
        }
    }

    @Test
    void aBadOverrideNamesItsRunner() {
        assertThatThrownBy(
                        () -> Fits.parse(
                                "{'data': {'name': 'moons'}, 'runners': [{'optimizer': 'sgd', 'network': {'parameters': [1]}}]}"))
                .hasMessageStartingWith("runners[0].network.parameters");
        assertThatThrownBy(() ->
                        Fits.parse("{'surface': {'formula': 'x^2'}, 'runners': [{'optimizer': 'sgd', 'network': {}}]}"))
                .hasMessageContaining("surface");
    }
}
