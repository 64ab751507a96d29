package downhill.experiment;

import static downhill.experiment.Experiments.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import downhill.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentFileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                      | the file is empty
            {'surface': {'name': 'bowl'}                                            | line 1, column 29
            {'steps': 1, 'steps': 2}                                                | Duplicate
            [1]                                                                     | must be an object
            {'format': 2, 'novelty': 1}                                             | from a newer Downhill
            {'steps': 5}                                                            | either "surface", or "data"
            {'surface': {'name': 'bowl'}, 'step': 5}                                | unknown key "step"
            {'surface': {'name': 'bowl'}, 'steps': 2.5}                             | steps: must be a whole number
            {'surface': {'name': 'bowel'}}                                          | surface.name: must be one of
            {'surface': {'formula': 'x +* y'}}                                      | surface.formula: character 4
            {'surface': {'formula': 'x', 'x': [2, 1]}}                              | surface.x: must be a lower
            {'data': {}, 'runners': [{'optimizer': 'adam', 'beta1': 1}]}            | runners[0].beta1: must be a number that is at least 0 and below 1
            {'data': {}, 'runners': [{'optimizer': 'sgd', 'lr': -1}]}               | runners[0].lr: must be a number from 0
            {'data': {}, 'runners': [{'optimizer': 'sgd', 'alpha': 0.5}]}           | runners[0]: unknown key "alpha"
            {'data': {}, 'runners': [{'lr': 1}]}                                    | needs an "optimizer"
            {'data': {}, 'runners': [{'optimizer': 'sgd', 'batch': 0}]}             | runners[0].batch
            {'data': {}, 'network': {'hidden': [1000000]}}                          | network.hidden[0]
            {'data': {}, 'network': {'hidden': [], 'parameters': [1]}}              | has 6 parameters, but 1
            {'data': {'file': 'missing.csv'}}                                       | missing.csv: there is no such file
            """)
    void aFaultIsNamedWithItsPlace(String json, String message) {
        assertThatThrownBy(() -> parse(json)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> parse("[".repeat(100_000)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("depth");
    }

    @Test
    void runnersOfOneKindGetTheirOwnNamesAndLanes() {
        Experiment race =
                parse("{'surface': {'name': 'saddle'}, 'runners': [{'optimizer': 'Adam'}, {'optimizer': 'adam'}]}");
        assertThat(race.runners()).extracting(Runner::name).containsExactly("Adam", "Adam 2");
        assertThat(race.runners()).extracting(Runner::lane).doesNotHaveDuplicates();
    }
}
