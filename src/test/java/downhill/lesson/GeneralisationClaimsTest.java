package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.CrossValidation;
import downhill.analysis.Diagnosis;
import downhill.analysis.Examination;
import downhill.data.Spread;
import downhill.experiment.Progress;
import downhill.experiment.Run;
import downhill.figure.data.DataView;
import downhill.network.Training;
import downhill.optimizer.Descent;
import downhill.optimizer.Split;
import downhill.setting.Settings;
import downhill.text.Numbers;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the lessons on generalisation say. */
class GeneralisationClaimsTest {
    /** The variance of the noise that these lessons add. */
    private static final double NOISE = 0.3 * 0.3;

    @Test
    void bothOptimizersFindTheLeastSquaresLine() {
        Trial lines = Trial.of("model-bias", 1);
        assertThat(lines.answer()).isEqualTo("They end alike");
        // The points are symmetric about 0, so the best line passes through the origin.
        double[] x = IntStream.range(0, 40).mapToDouble(i -> -2 + 4 * i / 39.0).toArray();
        double slope = Arrays.stream(x).map(at -> at * Math.sin(2 * at)).sum()
                / Arrays.stream(x).map(at -> at * at).sum();
        double least = Arrays.stream(x)
                        .map(at -> Math.pow(slope * at - Math.sin(2 * at), 2))
                        .sum()
                / x.length;
        assertThat(least).isCloseTo(0.42, within(0.005));
        lines.always(trial -> assertThat(new double[] {trial.loss(0), trial.loss(1)})
                .containsExactly(new double[] {least, least}, within(1e-6)));
    }

    @Test
    void theDeepNetworkLosesUntilItIsEasierToTrain() {
        Trial depths = Trial.of("model-bias", 2);
        assertThat(depths.answer()).isEqualTo(depths.runner(0).name());
        depths.always(trial -> assertThat(trial.loss(0)).isLessThan(trial.loss(1) / 5));
        Trial cures = Trial.of("model-bias", 3);
        assertThat(List.of(cures.mlp(1).size(), cures.mlp(2).size()))
                .containsOnly(depths.mlp(1).size());
        cures.usually(trial -> trial.loss(0) > 0.3 && trial.loss(1) < 0.01 && trial.loss(2) < 0.01);
    }

    @Test
    void theDiagnosisTellsEqualLossesApart() {
        Trial stuck = Trial.of("model-bias", 4);
        assertThat(stuck.loss(0)).isCloseTo(stuck.loss(1), within(0.02));
        assertThat(finding(stuck.choosing("Line"))).isEqualTo(Diagnosis.Finding.TOO_SMALL);
        assertThat(finding(stuck.choosing("3 layers"))).isEqualTo(Diagnosis.Finding.OPTIMISATION);
    }

    private static Diagnosis.Finding finding(Trial trial) {
        Progress examined =
                trial.document().at(trial.document().playhead()).selected().orElseThrow();
        return Examination.of(trial.experiment(), examined, _ -> {}).finding();
    }

    @Test
    void aLargeNetworkReachesEveryPointAndIsWrongInBetween() {
        Trial large = Trial.of("overfitting", 1);
        assertThat(large.mlp(0).size()).isEqualTo(1153);
        assertThat(large.data().train().rows()).isEqualTo(12);
        assertThat(large.answer()).isEqualTo("Every point");
        large.usually(trial -> trial.loss(0) < 1e-4 && strayFromTheTruth(trial) > 0.2);
    }

    /** The root mean square distance from cos πx. */
    private static double strayFromTheTruth(Trial trial) {
        double[] x = IntStream.rangeClosed(-50, 50).mapToDouble(i -> i / 50.0).toArray();
        double[] y = trial.fit(0, x);
        return Math.sqrt(IntStream.range(0, x.length)
                        .mapToDouble(i -> Math.pow(y[i] - Math.cos(Math.PI * x[i]), 2))
                        .sum()
                / x.length);
    }

    @Test
    void theValidationLossFallsAndThenRisesWhileTheTrainingLossGoesOnDown() {
        Trial.of("overfitting", 2).usually(trial -> {
            Run run = trial.start(0);
            double first = run.score(Split.VALIDATION).loss();
            double early = run.advanceTo(75).score(Split.VALIDATION).loss();
            return early < first / 2
                    && trial.loss(0, Split.VALIDATION) > 1.2 * early
                    && trial.loss(0) < run.score(Split.TRAIN).loss();
        });
    }

    @Test
    void fitsToFewPointsDisagreeAndFitsToManyStayNearTheTruth() {
        Trial few = Trial.of("overfitting", 3);
        assertThat(few.document().view().get(DataView.SEEDS)).isEqualTo(10);
        Trial many = Trial.of("overfitting", 4);
        assertThat(disagreement(few)).isGreaterThan(3 * disagreement(many));
        assertThat(many.choosing("12").loss(0, Split.VALIDATION)).isGreaterThan(2 * NOISE);
        many.always(trial -> {
            assertThat(strayFromTheTruth(trial)).isLessThan(0.1);
            assertThat(trial.loss(0)).isCloseTo(NOISE, within(0.025));
            assertThat(trial.loss(0, Split.VALIDATION)).isCloseTo(NOISE, within(0.04));
        });
    }

    /** The deviation between the seeds' fits, averaged along x. */
    private static double disagreement(Trial trial) {
        return IntStream.rangeClosed(-9, 9)
                .mapToDouble(tenths -> Spread.of(trial.seeds().stream()
                                .mapToDouble(each -> each.fit(0, tenths / 10.0)[0])
                                .toArray())
                        .deviation())
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "2, 2", "3, 1", "4, 1"})
    void aRemedyRaisesTheTrainingLossAndLowersTheTestLoss(int step, int remedy) {
        Trial shown = Trial.of("remedies", step);
        assertThat(helps(shown, remedy)).isTrue();
    }

    private static boolean helps(Trial trial, int remedy) {
        return trial.loss(remedy) > trial.loss(0) && trial.loss(remedy, Split.TEST) < trial.loss(0, Split.TEST);
    }

    @Test
    void theSmallNetworkHasTwoUnitsAndEarlyStoppingGoesBackToAnEarlyFit() {
        Trial small = Trial.of("remedies", 1);
        assertThat(small.answer()).isEqualTo("The small one");
        assertThat(small.mlp(1).hidden()).containsExactly(2);
        Descent stopped = Trial.of("remedies", 3).end(1).descent();
        assertThat(stopped.hasStopped()).isTrue();
        assertThat(stopped.best.step()).isLessThan(200);
    }

    @Test
    void tooMuchOfARemedyIsWorseThanNone() {
        for (Trial overdone : List.of(
                Trial.of("remedies", 2).choosing("0.1: too much"),
                Trial.of("remedies", 4).choosing("1: too much")))
            assertThat(overdone.loss(1, Split.TEST)).isGreaterThan(overdone.loss(0, Split.TEST));
    }

    @Test
    void everyRemedyUsuallyHelpsAndNoneAlwaysWins() {
        Trial all = Trial.of("remedies", 5);
        List<Integer> remedies = List.of(1, 2, 3, 4, 5);
        remedies.forEach(remedy -> all.usually(trial -> helps(trial, remedy)));
        assertThat(Stream.of("A", "B", "C", "D")
                        .map(all::choosing)
                        .map(trial -> Collections.min(
                                remedies, Comparator.comparingDouble(remedy -> trial.loss(remedy, Split.TEST))))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void theTrainingLossPicksTheWidestButTheFoldsAndTheTestPickTheMiddle() {
        Trial widths = Trial.of("cross-validation", 1);
        assertThat(widths.answer()).isEqualTo(widths.runner(2).name());
        widths.always(trial -> assertThat(trial.loss(2)).isLessThan(Math.min(trial.loss(0), trial.loss(1))));
        Trial.of("cross-validation", 3)
                .usually(trial -> CrossValidation.run(
                                trial.experiment(), trial.document().view().get(DataView.FOLDS), _ -> {})
                        .best()
                        .equals(OptionalInt.of(1)));
        Trial.of("cross-validation", 4)
                .always(trial -> assertThat(trial.loss(1, Split.TEST))
                        .isLessThan(Math.min(trial.loss(0, Split.TEST), trial.loss(2, Split.TEST))));
    }

    @Test
    void betweenCloseWidthsTheChoiceChangesWithTheSeed() {
        Trial close = Trial.of("cross-validation", 3)
                .changed(experiment -> experiment.withRunners(Stream.of(2, 3, 4)
                        .map(width -> experiment
                                .runners()
                                .get(0)
                                .with(Training.OVERRIDES, Settings.NONE.with(Training.HIDDEN, List.of(width, width))))
                        .toList()));
        assertThat(close.seeds().stream()
                        .map(trial -> CrossValidation.run(trial.experiment(), 3, _ -> {})
                                .best())
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void eachFoldHoldsOutAThirdAndGivesAnotherScore() {
        List<Trial> folds = Stream.of("1", "2", "3")
                .map(Trial.of("cross-validation", 2)::choosing)
                .toList();
        assertThat(folds)
                .allMatch(fold -> fold.data().validation().rows() == 10
                        && fold.data().train().rows() == 20);
        assertThat(folds.stream().map(fold -> Numbers.reading(fold.loss(2, Split.VALIDATION))))
                .doesNotHaveDuplicates();
    }

    @Test
    void theTestLossIsTheNoisesOnlyWhereThereWereTrainingPoints() {
        Trial.of("mismatch", 1)
                .always(trial -> assertThat(trial.loss(0, Split.TEST))
                        .isCloseTo(NOISE, within(0.03))
                        .isCloseTo(trial.loss(0), within(0.04)));
        Trial beyond = Trial.of("mismatch", 2);
        assertThat(beyond.answer()).isEqualTo("It misses badly");
        beyond.always(trial -> assertThat(trial.loss(0, Split.TEST)).isGreaterThan(10 * trial.loss(0)));
    }

    @Test
    void moreOfTheSameDataDoesNotCureAMismatchButFewerPointsInTheRightPlaceDo() {
        Trial more = Trial.of("mismatch", 3);
        assertThat(more.answer()).isEqualTo("It stays high");
        assertThat(more.data().train().rows())
                .isEqualTo(16 * Trial.of("mismatch", 2).data().train().rows())
                .isEqualTo(1280);
        more.always(trial -> assertThat(trial.loss(0, Split.TEST)).isGreaterThan(10 * NOISE));
        Trial wider = Trial.of("mismatch", 4);
        assertThat(wider.data().train().rows()).isEqualTo(120);
        wider.always(trial -> assertThat(trial.loss(0, Split.TEST)).isLessThan(1.5 * NOISE));
        assertThat(wider.choosing("−1 to 1").loss(0, Split.TEST)).isGreaterThan(10 * NOISE);
    }
}
