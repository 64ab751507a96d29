package downhill.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.network.Fits;
import downhill.optimizer.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkStatusTest {
    @ParameterizedTest
    @CsvSource({"momentum, 0.03, 32", "adagrad, 0.1, 32", "rmsprop, 0.01, 32", "adam, 0.01, 32", "adam, 0.01, 400"})
    void aNetworkThatHasLearntIsNotExplodingHoweverFarItHasCome(String optimizer, double rate, int batch) {
        Experiment race =
                Fits.parse("{'data': {'name': 'spirals'}, 'runners': [{'optimizer': '%s', 'lr': %s, 'batch': %s}]}"
                        .formatted(optimizer, rate, batch));
        Run run = Fits.run(race, 0);
        for (int step = 3000; step < 3400; step += 40) {
            assertThat(run.advanceTo(step).score(Split.TRAIN).loss()).isLessThan(0.2);
            assertThat(Status.of(run)).isNotIn(Status.EXPLODING, Status.DIVERGED);
        }
    }

    @Test
    void aLinearModelAboveItsStableRateIsExploding() {
        // On a standardised input the squared error has curvature 2, so descent is stable only below a rate of 1.
        Experiment race = Fits.parse("{'data': {'name': 'line'}, 'network': {'hidden': []},"
                + " 'runners': [{'optimizer': 'sgd', 'lr': 1.1, 'batch': 'full'}]}");
        assertThat(Status.of(Fits.run(race, 100))).isEqualTo(Status.EXPLODING);
    }

    @Test
    void soIsALayeredOneThatIsAboutToOverflow() {
        Experiment race = Fits.parse("{'data': {'name': 'line'}, 'network': {'hidden': [8], 'activation': 'linear'},"
                + " 'runners': [{'optimizer': 'sgd', 'lr': 5, 'batch': 16}]}");
        assertThat(Status.of(Fits.run(race, 2))).isEqualTo(Status.EXPLODING);
    }
}
