package downhill.surface;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.analysis.CriticalPoint;
import downhill.analysis.CriticalPoints;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.optimizer.Descent;
import downhill.optimizer.Hessian;
import downhill.text.InputException;
import downhill.text.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The expected figures come from an independent simulation of each scene. */
class BuiltInScenesTest {
    static List<String> names() {
        return BuiltInSurfaces.NAMES.keys();
    }

    @ParameterizedTest
    @MethodSource("names")
    void everySceneIsDescribedAndEndsLowerAndInView(String name) {
        Experiment scene = BuiltInSurfaces.scene(name);
        Surface surface = Scenes.surface(scene);
        assertThat(Text.has("surface.name." + name + ".teaches")).isTrue();
        for (int runner = 0; runner < scene.runners().size(); runner++) {
            Position end = Scenes.end(scene, runner);
            assertThat(surface.view().contains(end))
                    .as("%s %s %s", name, runner, end)
                    .isTrue();
            assertThat(surface.landscape().height(end))
                    .isLessThan(surface.landscape().height(surface.start()));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 438", "1, 88", "2, 91", "3, 3", "4, 25"})
    void plainDescentIsLastToLeaveTheSaddle(int runner, int steps) {
        assertThat(stepsUntil("saddle", runner, at -> Math.abs(at.y()) > 0.5)).isEqualTo(steps);
    }

    @Test
    void momentumCoastsThroughTheMonkeySaddle() {
        assertThat(stepsUntil("monkey-saddle", 1, at -> at.x() < -1)).isEqualTo(96);
    }

    @Test
    void onlyMomentumClearsTheBump() {
        assertThat(Scenes.end(BuiltInSurfaces.scene("bump"), 0).x()).isCloseTo(-1.25, within(0.01));
        assertThat(Scenes.end(BuiltInSurfaces.scene("bump"), 1).x()).isCloseTo(2, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0, 2728", "1, 695", "2, 220"})
    void rmsPropIsFirstAcrossTheFlatBeyondTheCliff(int runner, int steps) {
        assertThat(stepsUntil("cliff", runner, at -> at.x() >= 9.5)).isCloseTo(steps, withinPercentage(1));
    }

    @Test
    void crossEntropyCorrectsAWrongGuessFarSoonerThanSquaredError() {
        Predicate<Position> right = at -> at.x() - at.y() > Math.log(9);
        assertThat(stepsUntil("cross-entropy", 0, right)).isCloseTo(21, within(1));
        assertThat(stepsUntil("squared-error", 0, right)).isCloseTo(5500, withinPercentage(3));
    }

    @ParameterizedTest
    @CsvSource({"0, 91.8", "1, 92.96", "3, 83.40"})
    void onlyAnAdaptiveRateFollowsTheValleyOfTheLineFit(int runner, double bias) {
        assertThat(Scenes.end(BuiltInSurfaces.scene("line-fit"), runner).x()).isCloseTo(bias, within(0.05));
    }

    @Test
    void standardisingTurnsTheValleyIntoARoundBowlWithTheSameLines() {
        Surface valley = Scenes.named("line-fit");
        assertThat(Fit.of(valley).leastSquares().toArray())
                .containsExactly(new double[] {83.375, 2.1875}, within(1e-9));
        Surface bowl = Fit.of(valley).standardized(true);
        Hessian hessian = bowl.landscape().around(bowl.start()).hessian();
        assertThat(new double[] {hessian.xx(), hessian.xy(), hessian.yy()})
                .containsExactly(new double[] {2, 0, 2}, within(1e-12));
        assertThat(bowl.landscape().height(bowl.start()))
                .isCloseTo(valley.landscape().height(valley.start()), within(1e-6));
        assertThat(Fit.of(bowl).standardized(false).start().toArray())
                .containsExactly(valley.start().toArray(), within(1e-9));
    }

    @Test
    void theSharpMinimumIsLowerInTrainingAndHigherInTesting() {
        Surface surface = Scenes.named("sharp-flat");
        List<CriticalPoint> minima = CriticalPoints.of(surface).subList(0, 2);
        assertThat(minima.stream()
                        .flatMapToDouble(at -> DoubleStream.of(
                                at.point().x(),
                                at.loss(),
                                surface.testLandscape().height(at.point())))
                        .toArray())
                .containsExactly(new double[] {-1.48, 0.26, 1.05, 1.51, 0.42, 0.47}, within(0.006));
    }

    @Test
    void aRunnerDescendsItsOwnBatchsSurface() {
        Experiment scene = BuiltInSurfaces.scene("logistic");
        Descent descent = Scenes.run(scene, 0).advanceTo(9).descent();
        Surface surface = Scenes.surface(scene);
        Taylor seen = surface.landscape(surface.batch(scene.seed(), 4, 9)).around(Position.of(descent.theta));
        assertThat(descent.gradient).containsExactly(seen.slopeX(), seen.slopeY());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            {'name': 'line-fit', 'formula': 'x'}; has no effect
            {'name': 'line-fit', 'samples': []}; at least one pair
            {'name': 'logistic', 'samples': [[1, 2]]}; 0 or 1
            """)
    void aSurfaceWhosePartsDoNotFitIsRefused(String surface, String cause) {
        assertThatThrownBy(() -> Scenes.parse("{'surface': " + surface + "}"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    private static int stepsUntil(String name, int runner, Predicate<Position> arrived) {
        Run run = Scenes.run(BuiltInSurfaces.scene(name), runner);
        return IntStream.range(0, 10_000)
                .filter(step -> arrived.test(Position.of(run.advanceTo(step).descent().theta)))
                .findFirst()
                .orElseThrow();
    }
}
