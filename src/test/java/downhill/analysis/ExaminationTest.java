package downhill.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.data.DataSource;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.network.Fits;
import downhill.network.Training;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Split;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExaminationTest {
    @TempDir
    Path folder;

    private static Diagnosis.Finding finding(Experiment experiment, int step) {
        Progress runner =
                Snapshot.of(experiment.withSteps(step), step).runners().get(0);
        Diagnosis diagnosis = Examination.of(experiment, runner, _ -> {});
        assertThat(diagnosis.evidence()).isNotEmpty();
        return diagnosis.finding();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'hidden': []                                  | 0.1 | TOO_SMALL
            'hidden': [8, 8, 8], 'activation': 'sigmoid'  | 0.1 | OPTIMISATION
            'hidden': [8], 'init': 'zeros'                | 0.1 | OPTIMISATION
            'hidden': [8], 'activation': 'tanh', 'l2': 1  | 0.1 | TOO_CONSTRAINED
            'hidden': []                                  | 50  | DIVERGED
            """)
    void aSineThatIsNotFittedIsBlamedOnItsCause(String network, double rate, Diagnosis.Finding expected)
            throws IOException {
        Experiment sine = Fits.curve(folder, x -> Math.sin(2 * x), 40, 2, network, "'optimizer': 'sgd', 'lr': " + rate);
        assertThat(finding(sine, 2000)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'name': 'spirals'                                            | 5    | UNFINISHED
            'name': 'moons', 'size': 60, 'noise': 0.4, 'validation': 0.5 | 2000 | OVERFITTING
            'name': 'xor'                                                | 300  | HEALTHY
            'name': 'wave', 'size': 300, 'testX': [1, 2]                 | 800  | MISMATCH
            'name': 'xor', 'validation': 0                               | 300  | UNCLEAR
            'name': 'moons', 'size': 2000, 'noise': 3                    | 300  | UNCLEAR
            """)
    void theReadingFollowsTheLossesInOrder(String data, int step, Diagnosis.Finding expected) {
        assertThat(finding(Fits.parse("{'data': {%s}, 'runners': [{'optimizer': 'adam'}]}".formatted(data)), step))
                .isEqualTo(expected);
    }

    @Test
    void aNetworkThatCouldFitExactlyIsNotCalledTooSimple() {
        // Three hard sigmoids can make the zigzag's three slopes, but from small weights they stay in their straight
        // parts.
        Experiment zigzag = Fits.parse("""
                {'data': {'name': 'zigzag', 'size': 90}, 'network': {'hidden': [3], 'activation': 'hard-sigmoid'},
                 'runners': [{'optimizer': 'adam', 'lr': 0.05}]}""");
        assertThat(finding(zigzag, 600)).isEqualTo(Diagnosis.Finding.OPTIMISATION);
        Training training = (Training) zigzag.problem();
        Experiment moreRows =
                zigzag.withProblem(new Training(training.data().with(DataSource.SIZE, 572), training.network()));
        for (int seed = 0; seed < 6; seed++) {
            assertThat(finding(moreRows.withSeed(seed), 600)).isNotEqualTo(Diagnosis.Finding.TOO_SMALL);
        }
    }

    @Test
    void plainDescentOnTheSpiralsIsTriedAtOtherRatesAndItsSlopesAreFoundUneven() {
        Experiment spirals = Fits.parse("{'data': {'name': 'spirals'}, 'runners': [{'optimizer': 'sgd', 'lr': 0.1}]}");
        Diagnosis diagnosis =
                Examination.of(spirals, Snapshot.of(spirals, 1000).runners().get(0), _ -> {});
        assertThat(diagnosis.finding()).isEqualTo(Diagnosis.Finding.OPTIMISATION);
        assertThat(diagnosis.evidence())
                .anyMatch(line -> line.contains("at rate 0.3") && line.contains("at rate 0.033"))
                .anyMatch(line -> line.contains("times the median slope"));
        Experiment faster = spirals.withEachRunner(runner -> runner.with(Hyperparameters.LEARNING_RATE, 0.3));
        assertThat(Fits.run(faster, 1000).score(Split.TRAIN).loss())
                .isLessThan(Fits.run(spirals, 1000).score(Split.TRAIN).loss() / 2);
        assertThat(diagnosis.advice()).contains("too small", "0.3");
    }

    @Test
    void unevennessIsTheNinetiethPercentileOverTheMedianOfTheSlopesThatAreNotZero() {
        assertThat(Slopes.unevenness(new double[] {0, 0, 0, 1, -1, 1, 1, -2, 2, 2, 3, -3, 30}))
                .isEqualTo(15);
    }
}
