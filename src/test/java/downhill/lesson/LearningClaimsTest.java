package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.Evaluation;
import downhill.data.Batches;
import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.experiment.Run;
import downhill.network.Predictor;
import downhill.network.Training;
import downhill.optimizer.Split;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the lessons on training a network and on naming classes say. */
class LearningClaimsTest {
    @Test
    void fourBatchesOfSixUseEachOfTheTwentyFourPointsOnce() {
        Trial epoch = Trial.of("five-steps", 4);
        assertThat(epoch.data().train().rows()).isEqualTo(24);
        Batches batches = new Batches(
                epoch.experiment().seed(),
                24,
                epoch.runner(0).get(Batches.SIZE),
                epoch.training().data().get(DataSource.SHUFFLE));
        int[] used = IntStream.range(0, batches.perEpoch())
                .flatMap(step -> Arrays.stream(batches.order(step), batches.from(step), batches.to(step)))
                .toArray();
        assertThat(batches.perEpoch()).isEqualTo(epoch.experiment().steps() / 2).isEqualTo(4);
        assertThat(used).hasSize(24).doesNotHaveDuplicates();
        assertThat(batches.order(4)).isNotEqualTo(used);
    }

    @Test
    void everySeedStartsFromSmallWeightsAndAnotherWrongCurve() {
        List<Run> starts = Stream.of("0", "1", "2", "3")
                .map(seed -> Trial.of("five-steps", 2).choosing(seed).start(0))
                .toList();
        assertThat(starts.stream().flatMapToDouble(run -> Arrays.stream(run.descent().theta)))
                .allMatch(weight -> Math.abs(weight) <= 1);
        assertThat(starts.stream().map(run -> run.score(Split.TRAIN).loss()))
                .doesNotHaveDuplicates()
                .allMatch(loss -> loss > 30 * Trial.of("five-steps", 5).loss(0));
    }

    @Test
    void aHundredEpochsFitTheCurve() {
        Trial repeated = Trial.of("five-steps", 5);
        int epochs = repeated.experiment().steps()
                * repeated.runner(0).get(Batches.SIZE)
                / repeated.data().train().rows();
        assertThat(repeated.answer()).isEqualTo(String.valueOf(epochs)).isEqualTo("100");
        repeated.always(trial -> assertThat(trial.loss(0))
                .isLessThan(trial.start(0).score(Split.TRAIN).loss() / 30));
    }

    @Test
    void oneSigmoidTakesTheFirstSlopeAndThenRunsLevel() {
        Trial one = Trial.of("sigmoids", 2);
        assertThat(one.mlp(0).size()).isEqualTo(4);
        assertThat(one.answer()).isEqualTo("No, never");
        double[] y = one.fit(0, -3, -1, 3);
        assertThat(y[1] - y[0]).isGreaterThan(1);
        assertThat(y[2]).isCloseTo(y[1], within(0.05));
        assertThat(one.loss(0)).isGreaterThan(0.1);
    }

    @Test
    void threeSigmoidsFollowThreeSlopesWithRoundCorners() {
        Trial.of("sigmoids", 3).always(trial -> {
            assertThat(trial.loss(0)).isLessThan(0.01);
            assertThat(trial.fit(0, -1)[0]).isBetween(1.7, 2.0);
        });
    }

    @Test
    void moreBendsNeedMoreSigmoids() {
        Trial.of("sigmoids", 4)
                .usually(trial -> trial.loss(0) < 0.01
                        && trial.choosing("2").loss(0) > 0.05
                        && trial.choosing("1").loss(0) > 0.05);
    }

    @Test
    void linearLayersGetHalfOfXorRightHoweverManyThereAre() {
        Trial deep = Trial.of("xor", 2);
        for (Trial linear : List.of(Trial.of("xor", 1), deep, Trial.of("xor", 4)))
            linear.always(trial -> assertThat(trial.accuracy(0)).isBetween(0.4, 0.6));
        assertThat(deep.answer()).isEqualTo("One straight line");
        // Log-odds that are linear in the inputs have equal sums on the two diagonals of a square.
        double[][] logits = deep.predictor(0).predict(new double[][] {{-1, 1, -1, 1}, {-1, 1, 1, -1}});
        double[] odds = IntStream.range(0, 4)
                .mapToDouble(i -> logits[0][i] - logits[1][i])
                .toArray();
        assertThat(odds[0] + odds[1]).isCloseTo(odds[2] + odds[3], within(1e-9));
    }

    @Test
    void anyBendSolvesXor() {
        Trial.of("xor", 3).always(trial -> assertThat(trial.accuracy(0)).isGreaterThan(0.95));
        Trial pair = Trial.of("xor", 4);
        assertThat(pair.start(0).descent().theta).isEqualTo(pair.start(1).descent().theta);
        for (LessonControl.Option bend : pair.played().step().controls().get(0).options())
            pair.choosing(bend.label()).usually(trial -> trial.accuracy(1) > 0.95);
    }

    @Test
    void aLineMissesAPenguinsMassByAboutFourHundredGrams() {
        Trial mass = Trial.of("penguins", 1);
        assertThat(mass.answer()).isEqualTo("400 g");
        mass.always(trial -> assertThat(Evaluation.rmse(trial.end(0).score(Split.VALIDATION), trial.data()))
                .isBetween(350.0, 450.0));
    }

    @Test
    void flippersTellGentoosButMostChinstrapsPassForAdelies() {
        Trial species = Trial.of("penguins", 2);
        assertThat(species.answer()).isEqualTo("Gentoo");
        assertThat(species.data().classes()).containsExactly("Adelie", "Chinstrap", "Gentoo");
        species.usually(trial -> {
            double[][] shares = confusion(trial);
            return shares[2][2] > Math.max(shares[0][0], shares[1][1]) && shares[1][0] > 0.5;
        });
    }

    /** Of the training birds of each species, the share that is taken for each. */
    private static double[][] confusion(Trial trial) {
        Training training = (Training) trial.experiment().problem();
        int seed = trial.experiment().seed();
        Predictor predictor = training.predictor(
                seed, trial.runner(0).settings(), trial.end(0).descent().theta);
        Dataset data = training.data().dataset(seed);
        int[][] counts = Evaluation.of(predictor, data, data.train()).confusion();
        return Arrays.stream(counts)
                .map(row -> Arrays.stream(row)
                        .mapToDouble(
                                count -> count / (double) Arrays.stream(row).sum())
                        .toArray())
                .toArray(double[][]::new);
    }

    @Test
    void billLengthPartsChinstrapsFromAdelies() {
        Trial.of("penguins", 3).always(trial -> {
            assertThat(trial.accuracy(0)).isGreaterThan(0.9);
            assertThat(confusion(trial)[1][0]).isLessThan(0.2);
        });
        Trial.of("penguins", 4)
                .always(trial -> assertThat(trial.accuracy(0))
                        .isGreaterThan(trial.choosing("Flipper").accuracy(0) + 0.1));
    }

    @Test
    void numbersOutOfOrderGetAThirdRightWhereOneHotGetsNearlyAll() {
        Trial numbered = Trial.of("one-hot", 1);
        assertThat(numbered.answer()).isEqualTo("About a third");
        numbered.always(trial -> assertThat(trial.accuracy(0)).isBetween(0.25, 0.42));
        Trial.of("one-hot", 2).always(trial -> assertThat(trial.accuracy(0)).isGreaterThan(0.95));
    }

    @Test
    void numbersWorkInOrderOrWithAHiddenLayerAndOneHotAlwaysDoes() {
        Trial ordered = Trial.of("one-hot", 3);
        Trial hidden = Trial.of("one-hot", 4);
        for (Trial helped : List.of(ordered, hidden))
            helped.always(trial ->
                    assertThat(Math.min(trial.accuracy(0), trial.accuracy(1))).isGreaterThan(0.95));
        for (Trial unhelped : List.of(ordered.choosing("1, 3, 2"), hidden.choosing("0"))) {
            unhelped.always(trial -> {
                assertThat(trial.accuracy(0)).isLessThan(0.42);
                assertThat(trial.accuracy(1)).isGreaterThan(0.95);
            });
        }
    }
}
