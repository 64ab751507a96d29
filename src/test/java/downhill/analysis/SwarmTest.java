package downhill.analysis;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import downhill.data.Batches;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Optimizers;
import downhill.surface.Position;
import downhill.surface.Scenes;
import downhill.surface.Surface;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwarmTest {
    private static final Experiment SHARP_FLAT = BuiltInSurfaces.scene("sharp-flat");

    /** The expected shares come from an independent simulation of 1,000 runs, and both sides have sampling error. */
    @ParameterizedTest
    @CsvSource({"1, 100, 1", "2, 100, 1", "4, 71, 6", "8, 1, 1.5", "16, 0, 0.5", "32, 0, 0.5", "64, 0, 0"})
    void smallBatchesLeaveTheSharpWell(int batch, double percentInFlat, double tolerance) {
        Swarm swarm = Swarm.of(SHARP_FLAT, SHARP_FLAT.runners().get(0).with(Batches.SIZE, batch), 1000, false, _ -> {});
        assertThat((double) IntStream.range(0, 1000)
                                .filter(run -> swarm.position(run, 600).x() > 0)
                                .count()
                        / 10)
                .isCloseTo(percentInFlat, within(tolerance));
    }

    @Test
    void eachRunOfASwarmIsTheRunWithThatSeed() {
        for (Optimizer optimizer : Optimizers.ALL.options()) {
            Experiment noisy = SHARP_FLAT
                    .withSteps(30)
                    .withProblem(Scenes.named("sharp-flat").with(Surface.NOISE, 0.1))
                    .withRunners(List.of())
                    .adding(Runner.of(optimizer).with(Batches.SIZE, 24));
            Position alone = Scenes.end(noisy.withSeed(19), 0);
            assertThat(Swarm.of(noisy, noisy.runners().get(0), 21, false, _ -> {})
                            .position(19, 30))
                    .as(optimizer.key())
                    .isEqualTo(new Position((float) alone.x(), (float) alone.y()));
        }
    }

    @Test
    void aTallyAccountsForEveryRunEvenThoseThatDiverge() {
        Experiment wild = Scenes.typed("x^4 + y^4 + x^2 + y^2", 0, 0, "{'optimizer': 'sgd', 'lr': 0.1}");
        Surface surface = Scenes.surface(wild);
        List<Swarm.Share> tally = Swarm.of(wild, wild.runners().get(0), 1000, true, _ -> {})
                .tally(300, new Destinations(CriticalPoints.of(surface), surface, surface.view()), surface);
        assertThat(tally).extracting(Swarm.Share::destination).containsExactlyInAnyOrder(0, Destinations.DIVERGED);
        // A coordinate shrinks if η(4x² + 2) < 2, which is |x| < √4.5: half of the view's area.
        assertThat(tally.get(0).runs())
                .isCloseTo(500, within(50))
                .isEqualTo(1000 - tally.get(1).runs());
    }

    @Test
    void theBasinsOfADoubleWellMeetAtItsRidge() {
        Experiment wells = Scenes.typed("(x^2 - 1)^2 + y^2", 0, 0, "{'optimizer': 'sgd', 'lr': 0.02}");
        BasinMap map =
                BasinMap.of(wells, wells.runners().get(0), Scenes.surface(wells).view(), _ -> {});
        assertThat(IntStream.range(0, 200 * 200))
                .allMatch(cell -> Math.abs(map.ends().cells().get(cell).x() - (cell % 200 < 100 ? -1 : 1)) < 1e-6);
    }

    private static int atTheMinimum(Experiment bowl, boolean scattered, int step) {
        Surface surface = Scenes.surface(bowl);
        return Swarm.of(bowl, bowl.runners().get(0), 1000, scattered, _ -> {})
                .tally(step, new Destinations(CriticalPoints.of(surface), surface, surface.view()), surface)
                .stream()
                .filter(share -> share.destination() == 0)
                .mapToInt(Swarm.Share::runs)
                .sum();
    }

    @Test
    void aRunThatIsStillOnItsWayDownIsNotCountedAtTheMinimum() {
        // Each step keeps 98% of x, which is within a fiftieth of the view from step 105: 0.98¹⁰⁵ < 0.12 < 0.98¹⁰⁴.
        Experiment bowl = Scenes.typed("x^2 + y^2", 1, 0, "{'optimizer': 'sgd', 'lr': 0.01}");
        assertThat(atTheMinimum(bowl, false, 104)).isZero();
        assertThat(atTheMinimum(bowl, false, 105)).isEqualTo(1000);
        // Of starts all over the view, π/50² are there from the first.
        assertThat(atTheMinimum(bowl, true, 0)).isLessThan(8);
    }

    @Test
    void aRunThatNoiseKeepsRattlingInAMinimumStaysCountedThere() {
        // Its deviation of η·noise/√(1 − 0.8²) = 0.17 is more than the fiftieth, and far less than the valley.
        Experiment bowl = Scenes.typed("x^2 + y^2", 1, 0, "{'optimizer': 'sgd', 'lr': 0.1}");
        assertThat(atTheMinimum(bowl.withProblem(Scenes.surface(bowl).with(Surface.NOISE, 1.0)), false, 300))
                .isEqualTo(1000);
    }

    @Test
    void interruptingItsThreadStopsABasinMap() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> BasinMap.of(
                            SHARP_FLAT,
                            SHARP_FLAT.runners().get(1),
                            Scenes.surface(SHARP_FLAT).view(),
                            _ -> {}))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
