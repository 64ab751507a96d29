package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.Curvature;
import downhill.experiment.Run;
import downhill.figure.data.DataView;
import downhill.network.DeadUnits;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Split;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the lessons on warm-up and on the edge of stability say. */
class StabilityClaimsTest {
    @Test
    void adamsFirstUpdateMovesWeightsByTheWholeRate() {
        Run run = Trial.of("warm-up", 1).start(0);
        double[] before = run.descent().theta.clone();
        double[] slopes = run.descent().gradient.clone();
        double[] after = run.advanceTo(1).descent().theta;
        assertThat(IntStream.range(0, before.length)
                        .filter(i -> Math.abs(slopes[i]) > 1e-6)
                        .mapToDouble(i -> Math.abs(after[i] - before[i])))
                .hasSizeGreaterThan(100)
                .allMatch(move -> Math.abs(move - 0.2) < 0.003);
    }

    @Test
    void aColdStartKillsMostUnits() {
        Trial.of("warm-up", 1)
                .usually(trial -> DeadUnits.of(
                                        trial.mlp(0),
                                        trial.predictor(0),
                                        trial.data().train())
                                .stream()
                                .mapToInt(BitSet::cardinality)
                                .sum()
                        > 48 / 2);
    }

    @Test
    void warmingUpReachesTheSameRateAndEndsTenTimesLower() {
        Trial race = Trial.of("warm-up", 2);
        assertThat(race.start(1).rate()).isCloseTo(0.002, within(1e-12));
        assertThat(race.start(1).advanceTo(99).rate())
                .isEqualTo(race.start(0).rate())
                .isEqualTo(0.2);
        assertThat(race.answer()).isEqualTo("Warm-up");
        assertThat(race.loss(1)).isLessThan(race.loss(0) / 10);
    }

    @Test
    void ofTenStartsSomeColdOnesSurviveButMostWarmOnesDoBetter() {
        Trial spread = Trial.of("warm-up", 3);
        List<Trial> starts = spread.seeds(spread.document().view().get(DataView.SEEDS));
        assertThat(starts).hasSize(10).filteredOn(trial -> trial.loss(0) < 0.01).hasSizeBetween(1, 6);
        assertThat(starts).filteredOn(trial -> trial.loss(1) < trial.loss(0)).hasSizeGreaterThan(7);
    }

    @Test
    void aModestRateNeedsNoWarmUp() {
        Trial modest = Trial.of("warm-up", 4);
        modest.always(
                trial -> assertThat(Math.max(trial.loss(0), trial.loss(1))).isLessThan(0.001));
        assertThat(modest.choosing("0.2").experiment())
                .isEqualTo(Trial.of("warm-up", 2).experiment());
    }

    @Test
    void theBowlSettlesOnlyBelowTwoOverItsSharpness() {
        Trial bowl = Trial.of("edge-of-stability", 1);
        assertThat(sharpness(bowl.start(0))).isCloseTo(10, within(0.01));
        assertThat(bowl.loss(0)).isLessThan(0.01);
        assertThat(bowl.choosing("0.1").loss(0)).isLessThan(0.01);
        assertThat(bowl.choosing("0.21").loss(0))
                .isGreaterThan(100 * bowl.start(0).score(Split.TRAIN).loss());
    }

    @Test
    void sharpnessClimbsToTheLimitOfEachRateAndHoversThere() {
        Trial one = Trial.of("edge-of-stability", 2);
        assertThat(one.answer()).isEqualTo("Hover at the limit");
        one.usually(trial -> hovers(trial.start(0), 13.3));
        Trial two = Trial.of("edge-of-stability", 4);
        assertThat(two.answer()).isEqualTo("Near 20");
        two.usually(trial -> hovers(trial.start(1), 20));
    }

    /** Whether it starts well below the limit, and in the second half is near it, on either side. */
    private static boolean hovers(Run run, double limit) {
        double first = sharpness(run) / limit;
        DoubleSummaryStatistics late = IntStream.rangeClosed(15, 30)
                .mapToDouble(hundreds -> sharpness(run.advanceTo(100 * hundreds)) / limit)
                .summaryStatistics();
        return first < 0.7
                && Math.abs(late.getAverage() - 1) < 0.1
                && late.getMin() < 1
                && late.getMax() > 1
                && late.getMax() < 1.35;
    }

    @Test
    void aSmallRateEndsWellShortOfItsLimit() {
        Trial.of("edge-of-stability", 4)
                .changed(experiment ->
                        experiment.withEachRunner(runner -> runner.with(Hyperparameters.LEARNING_RATE, 0.02)))
                .always(trial -> assertThat(sharpness(trial.end(0))).isLessThan(0.5 * 2 / 0.02));
    }

    @Test
    void theLossJumpsAgainAndAgainYetFalls() {
        Trial.of("edge-of-stability", 3).usually(trial -> {
            Run run = trial.start(0);
            double[] losses = IntStream.rangeClosed(0, trial.experiment().steps() / 10)
                    .mapToDouble(
                            tens -> run.advanceTo(10 * tens).score(Split.TRAIN).loss())
                    .toArray();
            long jumps = IntStream.range(2, losses.length)
                    .filter(i -> losses[i] > 1.5 * losses[i - 1] && losses[i - 1] <= 1.5 * losses[i - 2])
                    .count();
            return jumps >= 3 && trial.loss(0) < losses[0] / 30;
        });
    }

    private static double sharpness(Run run) {
        return Curvature.sharpness(run.objective(), run.descent().theta, 1e-4);
    }
}
