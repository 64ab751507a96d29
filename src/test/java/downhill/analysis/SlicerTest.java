package downhill.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.experiment.Experiment;
import downhill.network.Fits;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.surface.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SlicerTest {
    private static final Experiment RACE = Fits.parse("""
            {'steps': 100, 'data': {'name': 'moons', 'size': 60}, 'network': {'hidden': [4], 'activation': 'tanh'},
             'runners': [{'optimizer': 'sgd'}, {'optimizer': 'adam'}, {'optimizer': 'rmsprop', 'network': {'hidden': [2]}}]}""");

    @TempDir
    Path folder;

    private static LossSlice slice(Experiment experiment, Slicer.Cut cut) {
        return new Slicer(experiment, 0, cut, 0).slice(_ -> {}, _ -> {});
    }

    private static double height(LossSlice slice, Position at) {
        return slice.heights(new double[] {at.x()}, new double[] {at.y()})[0];
    }

    @Test
    void theSliceOfATwoParameterModelIsItsWholeLandscape() throws IOException {
        Experiment line = Fits.curve(
                        folder, x -> x * x + x, 9, 2, "'hidden': []", "'optimizer': 'momentum', 'lr': 0.02")
                .withSteps(50);
        LossSlice slice = new Slicer(line, 1, Slicer.Cut.ALL_PATHS, 0).slice(_ -> {}, _ -> {});
        assertThat(slice.captured()).isCloseTo(1, within(1e-9));
        for (LossSlice.Waypoint waypoint : slice.paths().get(1)) {
            assertThat(height(slice, waypoint.position()))
                    .isCloseTo(
                            Fits.run(line, waypoint.step()).score(Split.TRAIN).loss(), withinPercentage(0.1));
        }
    }

    @Test
    void principalComponentsFindTheTwoLongestAxes() {
        List<double[]> points = List.of(
                new double[] {3, 0, 0},
                new double[] {-3, 0, 0},
                new double[] {0, 1, 0},
                new double[] {0, -1, 0},
                new double[] {0, 0, 2},
                new double[] {0, 0, -2});
        assertThat(ParameterPlane.through(new double[3], points).captures(points))
                .isCloseTo(13.0 / 14, within(1e-12));
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE_PATH", "RANDOM"})
    void aSliceAroundOneRunnerPassesThroughItsEnd(Slicer.Cut cut) {
        assertThat(height(slice(RACE, cut), new Position(0, 0)))
                .isCloseTo(Fits.run(RACE, 100).score(Split.TRAIN).loss(), withinPercentage(0.1));
    }

    @Test
    void randomDirectionsAreAsLongAsTheParametersAndCaptureLessOfThePath() {
        LossSlice random = slice(RACE, Slicer.Cut.RANDOM);
        double[] end = Fits.run(RACE, 100).descent().theta;
        assertThat(Vectors.distance(random.plane().at(new Position(1, 0)), end))
                .isCloseTo(Vectors.norm(end), within(1e-9));
        assertThat(random.captured())
                .isLessThan(slice(RACE, Slicer.Cut.ONE_PATH).captured());
    }

    @Test
    void aRunnerWithAnotherNetworkIsLeftOut() {
        assertThat(slice(RACE, Slicer.Cut.ALL_PATHS).paths()).containsOnlyKeys(0, 4);
    }

    @Test
    void aRunThatGoesNowhereStillHasASlice() {
        assertThat(slice(RACE.withSteps(0), Slicer.Cut.ONE_PATH).logs().sorted())
                .hasSize(65 * 65);
    }

    @Test
    void slicesComeCoarseToFineUntilTheThreadIsInterrupted() {
        List<Integer> sides = new ArrayList<>();
        Slicer slicer = new Slicer(RACE, 0, Slicer.Cut.ALL_PATHS, 0);
        assertThatThrownBy(() -> slicer.slice(
                        coarse -> {
                            sides.add(coarse.logs().columns());
                            if (sides.size() == 2) Thread.currentThread().interrupt();
                        },
                        _ -> {}))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(sides).containsExactly(9, 17);
    }

    @Test
    void sharpnessRisesToTwoOverTheLearningRateAndStaysThere() throws IOException {
        Experiment edge = Fits.curve(
                        folder,
                        x -> Math.sin(3 * x),
                        20,
                        1,
                        "'hidden': [8, 8], 'activation': 'tanh'",
                        "'optimizer': 'sgd', 'lr': 0.15")
                .withSteps(3000);
        List<Sharpness> checks = Sharpness.along(edge, edge.runners().get(0), _ -> {});
        assertThat(checks.get(0).value()).isLessThan(0.6 * 2 / 0.15);
        List<Sharpness> late =
                checks.stream().filter(check -> check.step() > 1500).toList();
        assertThat(late.stream().filter(check -> Math.abs(check.value() / check.limit() - 1) < 0.15))
                .hasSizeGreaterThan(late.size() * 8 / 10);
    }
}
