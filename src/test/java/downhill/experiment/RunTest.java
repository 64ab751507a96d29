package downhill.experiment;

import static downhill.experiment.Experiments.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.optimizer.Hyperparameters;
import downhill.setting.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    private static final Experiment NOISY = parse("{'steps': 5000, 'surface': {'name': 'two-valleys', 'noise': 0.3}}");
    private static final Experiment MOONS =
            parse("{'steps': 300, 'data': {'name': 'moons', 'size': 60}, 'network': {'hidden': [5]}}");

    private static Run ended(Experiment experiment) {
        return new Run(experiment, experiment.runners().get(0)).advanceTo(experiment.steps());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 4, 100})
    void descentOnAParabolaIsStableOnlyBelowTwoOverTheCurvature(double curvature) {
        String parabola =
                "{'steps': 1000, 'surface': {'formula': '%s*x^2/2', 'start': [1, 0]}, 'runners': [{'optimizer': 'sgd', 'lr': %s}]}";
        assertThat(ended(parse(parabola.formatted(curvature, 0.99 * 2 / curvature)))
                        .descent()
                        .theta[0])
                .isCloseTo(0, within(1e-8));
        assertThat(ended(parse(parabola.formatted(curvature, 1.01 * 2 / curvature)))
                        .descent()
                        .theta[0])
                .isGreaterThan(1e8);
    }

    @Test
    void aRunnerThatDivergesStaysAtItsLastFiniteStep() {
        // x ← x − 0.3 / x goes 1, 0.7, 0.27, and then below 0, where the logarithm is undefined.
        Run run = ended(parse(
                "{'surface': {'formula': 'log(x)', 'start': [1, 0]}, 'runners': [{'optimizer': 'sgd', 'lr': 0.3}]}"));
        assertThat(run.hasDiverged()).isTrue();
        assertThat(run.step()).isEqualTo(2);
        assertThat(run.descent().theta[0]).isCloseTo(0.7 - 0.3 / 0.7, within(1e-15));
    }

    @Property(seed = "1", tries = 20)
    void scrubbingInAnyOrderGivesTheBitsOfPlayingStraightThrough(
            @ForAll boolean onNetwork,
            @ForAll @net.jqwik.api.constraints.Size(6) List<@DoubleRange(max = 1) Double> places) {
        Experiment experiment = onNetwork ? MOONS : NOISY;
        Race race = new Race(experiment);
        for (double place : places) {
            int step = (int) (place * experiment.steps());
            while (!race.record(step) || !race.seek(step)) Thread.onSpinWait();
            for (Progress progress : race.snapshot(step).runners()) {
                Run straight = new Run(experiment, progress.runner()).advanceTo(step);
                assertThat(progress.descent().theta).isEqualTo(straight.descent().theta);
            }
        }
    }

    @Test
    void aRunnerDoesNotDependOnWhoElseIsRacing() {
        Experiment alone = MOONS.withRunners(MOONS.runners().subList(4, 5));
        assertThat(Snapshot.of(alone, 300).runners().get(0).descent().theta)
                .isEqualTo(Snapshot.of(MOONS, 300).runners().get(4).descent().theta);
    }

    @Test
    void aForkSharesThePastAndTheNoiseAndDiffersOnlyOnceItIsChanged() {
        Runner adam = NOISY.runners().get(4);
        Runner fork = adam.forkedAt(50, Map.of());
        Runner changed = fork.with(Hyperparameters.LEARNING_RATE, 0.01);
        BiFunction<Runner, Integer, double[]> at =
                (runner, step) -> new Run(NOISY, runner).advanceTo(step).descent().theta;
        assertThat(at.apply(fork, 200)).isEqualTo(at.apply(adam, 200));
        assertThat(at.apply(changed, 50)).isEqualTo(at.apply(adam, 50));
        assertThat(at.apply(changed, 51)).isNotEqualTo(at.apply(adam, 51));
        assertThat(at.apply(changed.forkedAt(20, Map.of()), 200)).isEqualTo(at.apply(adam, 200));
        assertThat(at.apply(changed.forkedAt(60, Map.of(1, 2.5)), 60)).containsExactly(at.apply(changed, 60)[0], 2.5);
    }

    @Test
    void aMillionStepsLeaveAFewThousandSamples() {
        Experiment lengthy =
                parse("{'steps': 1000000, 'surface': {'formula': 'x^2 + y^2'}, 'runners': [{'optimizer': 'sgd'}]}");
        assertThat(Snapshot.of(lengthy, 0).runners().get(0).trace()).hasSizeBetween(4096, 20_000);
    }

    @Test
    void aTrailHasEachOfItsFirstStepsHoweverSmallItsBatches() {
        Experiment small = parse(
                "{'steps': 5000, 'surface': {'name': 'sharp-flat'}, 'runners': [{'optimizer': 'sgd', 'batch': 1}]}");
        List<Sample> trace = Snapshot.of(small, 0).runners().get(0).trace();
        assertThat(trace.get(200).step()).isEqualTo(200);
        assertThat(trace).hasSizeLessThan(2000);
    }

    @Test
    void aHugeTableIsScoredAFewDozenTimes(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(folder.resolve("huge.csv"), "x,y\n" + "0.5,1.5\n2.5,0.1\n".repeat(50_000));
        Experiment huge = parse(
                "{'data': {'file': %s, 'task': 'regression'}, 'network': {'hidden': [2]}, 'runners': [{'optimizer': 'sgd'}]}"
                        .formatted(Json.write(table.toString())));
        assertThat(Snapshot.of(huge, 0).runners().get(0).trace()).hasSizeBetween(20, 25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e-6*(x^2 + 3*y^2)", "1e6*(x^2 + 3*y^2)", "(1-x)^2 + 100*(y - x^2)^2", "abs(x) + abs(y)"})
    void ratesThatAreLeftOutSuitTheProblem(String formula) {
        Experiment race = parse("{'surface': {'formula': '%s'}}".formatted(formula));
        assertThat(Snapshot.of(race, race.steps()).runners())
                .hasSize(5)
                .allSatisfy(end -> assertThat(end.loss())
                        .isLessThan(end.trace().get(0).train().loss() / 10));
    }
}
