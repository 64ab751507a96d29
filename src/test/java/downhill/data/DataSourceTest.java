package downhill.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import downhill.setting.Json;
import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.Language;
import downhill.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataSourceTest {
    private static DataSource source(String json) {
        return DataSource.read(DataSource.GROUP.read(Json.parse(("{" + json + "}").replace('\'', '"'))), Path.of(""));
    }

    private static Dataset data(String json) {
        return source(json).dataset(0);
    }

    private static final String SURVEY =
            "id,age,town,remark,bought\n1,30,X,,yes\n2,41,Y,,no\n3,,X,late,no\n4,25,Y,,yes\n5,52,X,,no\n";

    @Test
    void guessesLeaveOutRowNumbersAndEmptyColumnsAndSayWhy() {
        Dataset data = DataSource.of(TableReader.parse(SURVEY)).dataset(0);
        assertThat(data.inputs().stream().map(Scaling::name)).containsExactly("age", "town = X", "town = Y");
        assertThat(data.classes()).containsExactly("no", "yes");
        assertThat(data.account().stream().map(Note::text))
                .contains(
                        "Left out as a row number: id.",
                        "Left out for being mostly empty: remark.",
                        "1 of 5 rows are dropped for gaps in: age.");
    }

    @Test
    void aCountingColumnIsTheInputWhenThereIsNoOther() {
        assertThat(DataSource.of(TableReader.parse("x,y\n1,2.5\n2,4.1\n3,6.2")).get(DataSource.INPUTS))
                .containsExactly("x");
    }

    @Test
    void onlyTheTrainingRowsDecideTheScaling() {
        Dataset data = data("'name': 'penguins'");
        assertThat(data.train().rows() + data.validation().rows() + data.test().rows())
                .isEqualTo(342);
        for (int input = 0; input < 4; input++) {
            assertThat(data.train().spreads().get(input).mean()).isCloseTo(0, within(1e-12));
            assertThat(data.train().spreads().get(input).deviation()).isCloseTo(1, within(1e-12));
            assertThat(Math.abs(data.test().spreads().get(input).mean())).isGreaterThan(1e-6);
        }
        // A tenth of the 151, 68 and 123 birds of each species.
        assertThat(IntStream.range(0, 3)
                        .mapToLong(c -> Arrays.stream(data.test().targets())
                                .filter(t -> t == c)
                                .count()))
                .containsExactly(15L, 7L, 12L);
    }

    @Test
    void penguinsAreAlsoARegression() {
        Dataset data = data("'name': 'penguins', 'target': 'Body mass (g)'");
        assertThat(data.task()).isEqualTo(Task.REGRESSION);
        assertThat(data.inputs()).hasSize(3);
    }

    @Test
    void aFormulaIsSampledAtEvenPoints() {
        Dataset data = data(
                "'formula': 'x^2', 'x': [-2, 2], 'sampling': 'even', 'size': 5, 'testSize': 0, 'standardize': false");
        assertThat(data.train().inputs()).containsExactly(-2, -1, 0, 1, 2);
        assertThat(data.train().targets()).containsExactly(4, 1, 0, 1, 4);
    }

    @Test
    void eachCellHoldsOnePointAndMoreTestPointsChangeNoTrainingPoint() {
        String cells =
                "'formula': 'x', 'x': [0, 12], 'sampling': 'cells', 'noise': 0.3, 'size': 12, 'standardize': false, 'testSize': ";
        Examples train = data(cells + 200).train();
        assertThat(Arrays.stream(train.inputs()).mapToInt(x -> (int) x))
                .containsExactlyElementsOf(IntStream.range(0, 12).boxed().toList());
        assertThat(data(cells + 3).train().targets()).isEqualTo(train.targets());
    }

    @Test
    void movedTestPointsStillFollowTheFormulaAndLeaveTheRestAlone() {
        String square = "'formula': 'x^2', 'standardize': false";
        Examples elsewhere = data(square + ", 'testX': [1, 2]").test();
        assertThat(Arrays.stream(elsewhere.inputs())).allMatch(x -> x >= 1 && x <= 2);
        Dataset usual = data(square);
        Dataset shifted = data(square + ", 'shift': 2");
        double x = shifted.test().input(0, 0);
        assertThat(x)
                .isCloseTo(
                        usual.test().input(0, 0)
                                + 2 * usual.train().spreads().get(0).deviation(),
                        within(1e-12));
        assertThat(shifted.test().targets()[0]).isCloseTo(x * x, within(1e-12));
        assertThat(shifted.train().inputs()).isEqualTo(usual.train().inputs());
    }

    @Test
    void blobsAreClassesOrTheNumbersFromOne() {
        String row =
                "'name': 'blobs', 'centres': [[-2, 0], [2, 0], [0, 0]], 'noise': 0, 'size': 3, 'testSize': 0, 'standardize': false";
        assertThat(data(row).classes()).containsExactly("1", "2", "3");
        assertThat(data(row).train().inputs()).containsExactly(-2, 0, 2, 0, 0, 0);
        assertThat(data(row + ", 'task': 'regression'").train().targets()).containsExactly(1, 2, 3);
    }

    @Test
    void paintedPointsTrainAndMoveNoOtherRow() {
        Dataset plain = data("'name': 'moons', 'standardize': false");
        Dataset painted = data("'name': 'moons', 'standardize': false, 'points': [[0.25, 0.5, 1]]");
        assertThat(painted.train().inputs()).startsWith(plain.train().inputs()).endsWith(0.25, 0.5);
        assertThat(painted.validation().inputs()).isEqualTo(plain.validation().inputs());
        assertThat(painted.extents().subList(0, 2)).isEqualTo(plain.extents().subList(0, 2));
    }

    @Property(tries = 20, seed = "1")
    void everyRowOutsideTheTestValidatesInExactlyOneFold(
            @ForAll @IntRange(min = 2, max = 9) int folds, @ForAll int seed) {
        DataSource source = source("'name': 'blobs', 'size': 53, 'standardize': false");
        Dataset whole = source.dataset(seed);
        double[] validated = IntStream.rangeClosed(1, folds)
                .mapToObj(fold -> source.with(DataSource.FOLDS, folds)
                        .with(DataSource.FOLD, fold)
                        .dataset(seed))
                .flatMapToDouble(data -> Arrays.stream(data.validation().inputs()))
                .toArray();
        assertThat(validated)
                .containsExactlyInAnyOrder(whole.train().and(whole.validation()).inputs());
    }

    @Test
    void completeSettingsSurviveJsonAndGiveTheSameRows() {
        List<DataSource> sources = new ArrayList<>(
                Arrays.stream(BuiltInData.values()).map(DataSource::of).toList());
        sources.add(DataSource.of(TableReader.parse(SURVEY)));
        sources.add(source("'formula': 'x*y', 'testSize': 9, 'points': [[0, 1, 2]]"));
        sources.add(source("'name': 'blobs', 'centres': [[0, 0], [1, 1]]"));
        for (DataSource source : sources) {
            Settings saved = DataSource.GROUP.read(Json.parse(Json.write(DataSource.GROUP.write(source.complete()))));
            DataSource reopened = DataSource.read(saved, Path.of(""));
            assertThat(reopened.complete()).isEqualTo(source.complete());
            assertThat(reopened.dataset(3).train().inputs())
                    .isEqualTo(source.dataset(3).train().inputs());
            assertThat(reopened.dataset(3).test().targets())
                    .isEqualTo(source.dataset(3).test().targets());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '`',
            value = {
                "'name': 'penguins', 'noise': 1>\"noise\" has no effect",
                "'name': 'penguins', 'target': 'wing'>no column \"wing\"",
                "'name': 'penguins', 'task': 'regression'>holds text",
                "'name': 'penguins', 'inputs': ['Species']>cannot also be an input",
                "'formula': 'log(x)'>no finite value",
                "'size': 4, 'folds': 5, 'fold': 1>more folds",
                "'size': 0>no points",
                "'points': [[0, 0, 2]]>from 0 to 1",
                "'validation': 0.5, 'test': 0.5>no rows are left"
            })
    void settingsThatCannotWorkAreRefusedWithTheirCause(String json, String cause) {
        assertThatThrownBy(() -> data(json)).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }

    @Test
    void theRowsOfOneSeedOutlastThoseOfAnother() {
        DataSource source = DataSource.of(BuiltInData.MOONS);
        Dataset first = source.dataset(0);
        assertThat(source.dataset(1)).isNotEqualTo(first);
        assertThat(source.dataset(0)).isSameAs(first);
    }

    @Test
    void aSampleHoldsDifferentRowsOfTheWholeScaledAlike() {
        DataSource source = DataSource.of(BuiltInData.WAVE).with(DataSource.SIZE, 5000);
        Dataset whole = source.dataset(0);
        Dataset sample = source.sampled().dataset(0);
        List<Double> xs = Arrays.stream(sample.train().inputs()).boxed().toList();
        assertThat(xs).hasSize(Dataset.SAMPLE).doesNotHaveDuplicates();
        assertThat(Arrays.stream(whole.train().inputs())
                        .boxed()
                        .collect(Collectors.toSet())
                        .containsAll(xs))
                .isTrue();
        assertThat(sample.validation()).isSameAs(whole.validation());
    }

    @Test
    void onlyTheNamesOfBuiltInDataFollowTheLanguage() {
        DataSource penguins =
                DataSource.of(BuiltInData.PENGUINS).with(DataSource.INPUTS, List.of("Body mass (g)", "Sex"));
        Dataset own = DataSource.of(penguins.table().orElseThrow()).dataset(0);
        Text.speak(Language.CHINESE);
        try {
            assertThat(penguins.dataset(0).inputName(0)).isEqualTo("體重（g）");
            assertThat(penguins.dataset(0).inputName(1)).isEqualTo("性別 = 雌");
            assertThat(penguins.dataset(0).classNames()).allMatch(name -> name.endsWith("企鵝"));
            assertThat(own.classNames()).containsExactly("Adelie", "Chinstrap", "Gentoo");
        } finally {
            Text.speak(Language.ENGLISH);
        }
    }
}
