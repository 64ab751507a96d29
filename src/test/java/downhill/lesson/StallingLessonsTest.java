package downhill.lesson;

import static downhill.lesson.Played.assertNear;
import static downhill.lesson.Played.distance;
import static downhill.lesson.Played.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.CriticalPoints;
import downhill.document.RaceDocument;
import downhill.optimizer.Hessian;
import downhill.surface.Position;
import downhill.surface.Surface;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the lessons of the chapter on failing optimisation say. */
class StallingLessonsTest {
    private static final Position LOCAL = new Position(-0.41, 1.87);
    private static final Position GLOBAL = new Position(1.47, -1.29);

    @Test
    void aLocalMinimumHoldsRunsAndASaddleHoldsNone() {
        Played one = step("saddles", 1), many = step("saddles", 4);
        one.jittered(0.1).forEach(run -> assertNear(run.end(0), LOCAL.x(), LOCAL.y(), 0.02));
        assertThat(one.answer()).isEqualTo("No");
        for (Played run : many.seeds(2)) {
            assertThat(run.swarm())
                    .hasSize(300)
                    .allMatch(end -> Math.min(distance(end, LOCAL), distance(end, GLOBAL)) < 0.02)
                    .anyMatch(end -> distance(end, LOCAL) < 0.02);
        }
        assertThat(many.answer()).isEqualTo("None");
    }

    @Test
    void aSaddleOnlyDelaysUnlessTheStartIsExactlyOnItsRidge() {
        Played slow = step("saddles", 2), ridge = step("saddles", 3);
        Position asked = slow.path(0).get(((RaceDocument) slow.document()).playhead());
        assertNear(asked, 0, 0, 0.02);
        assertThat(slow.surface().landscape().around(asked).slope()).isLessThan(0.02);
        assertNear(slow.end(0), 0, 1, 0.01);
        assertThat(slow.answer()).isEqualTo("It will move on");
        assertNear(ridge.end(0), 0, 0, 1e-4);
        for (String offset : List.of("0.0001", "0.1"))
            assertNear(ridge.pick(offset).end(0), 0, 1, 0.01);
    }

    @Test
    void theHessianShowsTheWayOffTheProductSaddle() {
        Played stuck = step("hessian", 1), nudged = step("hessian", 3);
        assertThat(stuck.strides(0)).containsOnly(0.0);
        assertThat(stuck.endLoss(0)).isEqualTo(1);
        assertThat(stuck.answer()).isEqualTo("It never moves");
        Hessian hessian = hessianAtStart(step("hessian", 2));
        assertThat(new double[] {hessian.xx(), hessian.xy(), hessian.yy()})
                .containsExactly(new double[] {0, -2, 0}, within(1e-12));
        assertThat(hessian.axes().stream().mapToDouble(Hessian.Axis::curvature).toArray())
                .containsExactly(new double[] {-2, 2}, within(1e-12));
        assertNear(nudged.end(0), 1, 1, 0.001);
        assertNear(nudged.pick("λ = +2").end(0), 0, 0, 1e-5);
    }

    @Test
    void aZeroHessianMayBeASaddleOrAMinimum() {
        Played saddle = step("hessian", 4), minimum = saddle.pick("x⁴ + y⁴");
        assertThat(hessianAtStart(saddle).size()).isZero();
        assertThat(hessianAtStart(minimum).size()).isZero();
        List<Position> ring = IntStream.range(0, 12)
                .mapToObj(i -> new Position(0.1 * Math.cos(i), 0.1 * Math.sin(i)))
                .toList();
        assertThat(ring.stream().map(saddle.surface().landscape()::height))
                .anyMatch(loss -> loss < 0)
                .anyMatch(loss -> loss > 0);
        assertThat(ring.stream().map(minimum.surface().landscape()::height)).allMatch(loss -> loss > 0);
    }

    private static Hessian hessianAtStart(Played step) {
        return step.surface().landscape().around(step.surface().start()).hessian();
    }

    @Test
    void smallBatchesWobbleButGetFurtherOnTheSameData() {
        Played full = step("batch-size", 1), race = step("batch-size", 3);
        assertThat(full.surface().get(Surface.SAMPLES)).hasSize(24);
        assertThat(full.losses(0)).isSortedAccordingTo(Comparator.reverseOrder());
        for (Played run : step("batch-size", 2).seeds(10))
            assertThat(run.endLoss(0)).isLessThan(run.losses(0).get(0) / 3);
        assertThat(race.strides(0).stream().filter(stride -> stride > 0)).hasSize(5 * 24 / 2);
        assertThat(race.strides(1).stream().filter(stride -> stride > 0)).hasSize(5);
        for (Played run : race.seeds(10)) assertThat(run.endLoss(0)).isLessThan(run.endLoss(1) / 2);
        assertThat(race.answer()).isEqualTo("Batch of 2");
    }

    @Test
    void largerBatchesMakeASmallerCloud() {
        Played cloud = step("batch-size", 4);
        Position minimum = CriticalPoints.of(cloud.surface()).get(0).point();
        assertThat(cloud.spreadAround(minimum)).isGreaterThan(0.2);
        assertThat(Stream.of("24", "4", "2", "1").map(batch -> cloud.pick(batch).spreadAround(minimum)))
                .isSorted();
    }

    @Test
    void theSharpMinimumWinsInTrainingAndLosesInTesting() {
        Played full = step("sharp-flat", 1);
        full.jittered(0.2).forEach(run -> assertNear(run.end(0), -1.48, 0, 0.01));
        List<Position> minima = List.of(full.end(0), new Position(1.51, 0));
        double[] train = full.surface().landscape().heights(minima);
        double[] test = step("sharp-flat", 2).surface().testLandscape().heights(minima);
        assertThat(new double[] {train[0], train[1], test[0] - train[0], test[1] - train[1]})
                .containsExactly(new double[] {0.26, 0.42, 0.79, 0.05}, within(0.005));
    }

    @Test
    void onlySmallBatchesEscapeTheSharpMinimum() {
        Played two = step("sharp-flat", 3), four = step("sharp-flat", 4);
        assertThat(two.swarm()).hasSize(300).allMatch(end -> end.x() > 0);
        assertThat(two.answer()).isEqualTo("In the flat minimum");
        assertThat(four.swarm().stream().filter(end -> end.x() > 0).count() / 300.0)
                .isCloseTo(0.7, within(0.05));
        assertThat(four.pick("16").swarm()).allMatch(end -> end.x() < 0);
    }

    @Test
    void onlyEnoughMomentumClearsTheBump() {
        Played plain = step("momentum", 1);
        plain.jittered(0.2).forEach(run -> assertThat(run.end(0).x()).isCloseTo(-1.25, within(0.01)));
        assertThat(plain.answer()).isEqualTo("It stops short");
        for (Played run : step("momentum", 2).jittered(0.2)) {
            assertThat(run.path(1)).anyMatch(at -> at.x() > 2.5);
            assertThat(run.end(1).x()).isCloseTo(2, within(0.05));
            assertThat(run.pick("0.8").end(1).x()).isCloseTo(-1.25, within(0.01));
        }
    }

    @Test
    void momentumSpeedsAlongAValleyButTooMuchKeepsSwinging() {
        Played valley = step("momentum", 3), heavy = step("momentum", 4);
        assertThat(valley.end(0).x()).isLessThan(valley.surface().start().x() / 2);
        assertNear(valley.end(1), 0, 0, 0.1);
        assertNear(heavy.end(0), 0, 0, 0.01);
        assertThat(distance(heavy.end(1), new Position(0, 0))).isGreaterThan(2);
        assertThat(heavy.path(1).subList(50, 100)).anyMatch(at -> at.x() < -2).anyMatch(at -> at.x() > 2);
        assertThat(heavy.answer()).isEqualTo(heavy.experiment().runners().get(0).name());
    }
}
