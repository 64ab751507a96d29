package downhill.figure.data;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.document.RaceDocument;
import downhill.experiment.Experiments;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NobodyRacingTest {
    @ParameterizedTest
    @ValueSource(strings = {"spirals", "wave", "hills", "penguins"})
    void theDataIsStillDrawnWhenEveryRunnerIsGone(String name) {
        Moment moment =
                new RaceDocument(Experiments.parse("{'data': {'name': '%s'}, 'runners': []}".formatted(name))).at(0);
        Raster picture = Raster.of(new DecisionMap(moment, moment.selectedLane(), true), 500, 500, 1, Theme.LIGHT);
        assertThat(Arrays.stream(picture.pixels()).distinct().count()).isGreaterThan(1);
    }
}
