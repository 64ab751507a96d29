package downhill.lesson;

import static downhill.lesson.Played.assertNear;
import static downhill.lesson.Played.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.analysis.NextStep;
import downhill.experiment.Snapshot;
import downhill.surface.Position;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the lessons on the valley, the adaptive optimizers and decay say. */
class RateLessonsTest {
    /** The least-squares line of the valley. */
    private static final double B = 83.375, W = 2.1875;

    private static final Position ORIGIN = new Position(0, 0);

    /** How often the loss leaps from the valley's floor, where it is about 250, to over twenty times that. */
    private static long bursts(Played run, int runner) {
        List<Double> losses = run.losses(runner);
        return IntStream.range(100, losses.size())
                .filter(t -> losses.get(t - 1) < 5000 && losses.get(t) >= 5000)
                .count();
    }

    private static NextStep next(Played run, int step) {
        return NextStep.of(
                run.experiment(), Snapshot.of(run.experiment(), step).runners().get(0));
    }

    @Test
    void noSingleRateFollowsTheValley() {
        Played small = step("valley", 1), large = step("valley", 2), larger = step("valley", 3);
        assertThat(small.path(0).get(50).y()).isCloseTo(W, within(0.1));
        assertThat(small.end(0).x()).isCloseTo(93, within(0.1));
        double rate = large.experiment().runners().get(1).rate(),
                raised = larger.experiment().runners().get(0).rate();
        assertThat(rate / small.experiment().runners().get(0).rate()).isCloseTo(20, within(0.5));
        assertThat((93 - large.end(1).x()) / (93 - B)).isCloseTo(1.0 / 8, within(0.01));
        assertThat(large.strides(1)).allMatch(stride -> stride > 1);
        assertThat(large.answer()).isEqualTo("No");
        assertThat(raised / rate).isCloseTo(1.01, within(0.001));
        assertThat(2
                        / larger.surface()
                                .landscape()
                                .around(ORIGIN)
                                .hessian()
                                .axes()
                                .get(1)
                                .curvature())
                .isBetween(rate, raised);
        assertThat(larger.losses(0)).isSorted();
    }

    @Test
    void oneRateIsEnoughOnceTheInputIsStandardised() {
        assertThat(step("valley", 4).endLoss(0)).isCloseTo(246.5, within(0.5));
    }

    @Test
    void adaGradGivesTheFlatDirectionTheLargerStep() {
        Played run = step("adagrad", 1);
        Position rates = next(run, run.experiment().steps()).rates();
        assertThat(rates.x() / rates.y()).isGreaterThan(100);
        assertNear(run.end(0), B, W, 2.5);
        assertThat(bursts(run, 0)).isZero();
    }

    @Test
    void theMeanBurstsAndReturnsAndTheSumStopsShort() {
        for (Played run : step("adagrad", 2).jittered(0.3))
            assertThat(bursts(run, 0)).isBetween(5L, 7L);
        assertNear(step("adagrad", 2).end(0), B, W, 0.01);
        assertThat(step("adagrad", 2).answer()).isEqualTo("It bursts and returns");
        Played cycle = step("adagrad", 3);
        assertThat(next(cycle, 600).rates().y())
                .isGreaterThan(next(cycle, 300).rates().y())
                .isGreaterThan(next(cycle, 700).rates().y());
        for (Played run : step("adagrad", 4).jittered(0.3)) {
            assertThat(bursts(run, 1)).isZero();
            assertThat(run.end(1).x()).isGreaterThan(B + 5);
        }
    }

    @Test
    void rmsPropRegainsItsStrideAfterTheCliffAndAdaGradDoesNot() {
        List<Double> adaGrad = step("rmsprop", 1).strides(0);
        assertThat(adaGrad.get(0) / adaGrad.getLast()).isCloseTo(7, within(0.5));
        Played race = step("rmsprop", 2), chart = step("rmsprop", 3);
        for (Played run : race.jittered(0.3)) {
            assertThat(run.end(0).x()).isLessThan(6);
            assertThat(run.end(1).x()).isCloseTo(10, within(0.1));
        }
        assertThat(race.answer()).isEqualTo("RMSProp");
        for (int runner = 0; runner < 2; runner++) {
            assertThat(chart.strides(runner)).anyMatch(stride -> stride > 0.1).anyMatch(stride -> stride < 0.02);
        }
        assertThat(chart.strides(1).get(200)).isCloseTo(0.05, within(0.001));
    }

    @Test
    void aLongMemoryLungesAndThenCrawls() {
        Played slow = step("rmsprop", 4);
        assertThat(slow.strides(0)).anyMatch(stride -> stride > 0.4);
        assertThat(slow.strides(0).subList(70, 190)).allMatch(stride -> stride < 0.015);
        assertThat(slow.pick("0.5").strides(0)).allMatch(stride -> stride > 0.03 && stride < 0.07);
    }

    @Test
    void adamSetsOffLikeRmsPropAndSwingsOnlyWithMomentum() {
        Played race = step("adam", 1);
        assertNear(race.path(1).get(1), -5 + Math.sqrt(0.1), -2 + Math.sqrt(0.1), 1e-6);
        assertNear(race.path(2).get(1), -4.8, -1.8, 1e-6);
        for (int runner : List.of(0, 2)) assertThat(race.path(runner)).anyMatch(at -> at.y() > 0.5);
        assertThat(race.pick("0").path(2)).allMatch(at -> at.y() <= 0);
    }

    @Test
    void biasCorrectionMakesTheFirstStepOneRateLong() {
        Played first = step("adam", 2), race = step("adam", 4);
        assertNear(first.end(1), -5 + 0.2, -2 + 0.2, 1e-6);
        assertThat(first.answer()).isEqualTo("The same in both");
        NextStep numbers = next(step("adam", 3), 0);
        assertNear(numbers.gradient(), -1, -8, 1e-12);
        assertNear(numbers.memory().get(0), -0.1, -0.8, 1e-12);
        assertNear(race.end(1), -5 + 0.15, -2 + 0.15, 1e-6);
        assertThat(race.strides(0).get(0) / race.strides(1).get(0)).isCloseTo(32, within(0.5));
        assertThat(race.losses(0)).isSorted();
        assertThat(race.answer()).isEqualTo("Too long");
    }

    @Test
    void adamsRateDecidesItsValley() {
        for (Played run : step("adam", 5).jittered(0.05)) {
            assertNear(run.end(0), 1.47, -1.29, 0.05);
            assertNear(run.end(1), -0.41, 1.87, 0.05);
        }
    }

    @Test
    void decayShrinksTheCloudUnlessItIsTooFast() {
        Played constant = step("decay", 1), hasty = step("decay", 3);
        // With θ ← (1 − η)θ − ηξ, each axis settles at the variance ησ² / (2 − η).
        double lasting = Math.sqrt(2 * 0.1 * 4 / 1.9);
        assertThat(constant.spreadAround(ORIGIN)).isCloseTo(lasting, withinPercentage(10));
        assertThat(constant.answer()).isEqualTo("They keep jittering");
        assertThat(step("decay", 2).spreadAround(ORIGIN) / lasting).isCloseTo(1.0 / 4, within(0.04));
        assertThat(hasty.swarm()).allMatch(end -> end.x() < 0);
        assertThat(hasty.spreadAround(ORIGIN)).isGreaterThan(2 * lasting);
        assertThat(hasty.strides(0).get(149)).isLessThan(1e-6);
        assertThat(hasty.answer()).isEqualTo("They stop short");
    }

    @Test
    void decayEndsAdaGradsBursts() {
        for (Played run : step("decay", 4).jittered(0.3)) {
            assertThat(bursts(run, 0)).isPositive();
            assertThat(bursts(run, 1)).isZero();
            assertNear(run.end(1), B, W, 0.1);
        }
    }
}
