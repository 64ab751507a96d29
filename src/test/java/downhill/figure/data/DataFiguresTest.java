package downhill.figure.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.Evaluation;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.network.Fits;
import downhill.network.Predictor;
import downhill.setting.Json;
import downhill.setting.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataFiguresTest {
    private static Moment moment(String data, String network, int steps, String view) {
        Experiment experiment = Fits.parse(
                "{'steps': %s, 'data': {%s}, 'network': {%s}, 'runners': [{'optimizer': 'adam', 'lr': 0.01}]}"
                        .formatted(steps, data, network));
        return new Moment(
                Snapshot.of(experiment, steps), DataView.GROUP.read(Json.parse(("{" + view + "}").replace('\'', '"'))));
    }

    private static int[] pixels(Figure figure) {
        return Raster.of(figure, 420, 420, 1, Theme.DARK).pixels();
    }

    @Test
    void eachClassColoursTheSideOnWhichItsLogitIsLargest() {
        // The logits are −50x₁, 50x₁ and 100x₂: left, right and top.
        Moment moment = moment(
                "'name': 'painted', 'classes': 3",
                "'hidden': [], 'parameters': [-50, 0, 50, 0, 0, 100, 0, 0, 0]",
                0,
                "");
        int[] map = pixels(new DecisionMap(moment, 4, false));
        IntUnaryOperator certain = label -> ClassColours.ground(label, Math.tanh(3 * 127 / 128.0), Theme.DARK);
        assertThat(new int[] {map[400 * 420 + 20], map[400 * 420 + 400], map[20 * 420 + 210]})
                .containsExactly(IntStream.range(0, 3).map(certain).toArray());
        assertThat(map[400 * 420 + 210]).as("the boundary").isNotIn(certain.applyAsInt(0), certain.applyAsInt(1));
    }

    @Test
    void thePlaneIsTheChosenOrMostTellingPairWithTheRestAtTheirMeans() {
        DataSource penguins = DataSource.of(BuiltInData.PENGUINS);
        InputPlane usual = InputPlane.of(penguins, 0, Settings.NONE);
        assertThat(List.of(usual.across(), usual.up()))
                .as("bill length and flipper length")
                .containsExactly(0, 2);
        double[][] grid = InputPlane.of(penguins, 0, Settings.NONE.with(DataView.ACROSS, "Body mass (g)"))
                .grid(2, 2);
        assertThat(grid[3][1]).isGreaterThan(grid[3][0]);
        assertThat(grid[1]).containsExactly(new double[4], within(1e-12));
    }

    @Test
    void aSealedTestLeavesNoTraceInTheScores() {
        String asked = "'split': 'test', 'testShown': ";
        for (Function<Moment, Figure> figure : List.<Function<Moment, Figure>>of(ScoreTable::new, MetricsFigure::new)) {
            BiFunction<Integer, Boolean, int[]> picture = (shift, shown) ->
                    pixels(figure.apply(moment("'name': 'moons', 'shift': " + shift, "", 30, asked + shown)));
            assertThat(Arrays.equals(picture.apply(0, false), picture.apply(2, false)))
                    .isTrue();
            assertThat(Arrays.equals(picture.apply(0, true), picture.apply(2, true)))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'name': 'blobs', 'classes': 10",
                "'name': 'blobs', 'task': 'regression'",
                "'name': 'painted'",
                "'name': 'hills'",
                "'name': 'digits'",
                "'formula': '3', 'size': 1",
                "'name': 'wave', 'testX': [1, 2]",
                "'name': 'penguins', 'inputs': ['Body mass (g)']",
                "'name': 'penguins', 'target': 'Body mass (g)', 'inputs': ['Sex', 'Island'], 'validation': 0, 'test': 0"
            })
    void everyKindOfDataIsDrawnOnEveryPageAtAnySize(String data) {
        for (String page : List.of("scores", "folds", "seeds")) {
            Moment moment = moment(
                    data,
                    "'hidden': [3]",
                    3,
                    "'testShown': true, 'batchShown': true, 'folds': 2, 'seeds': 2, 'metrics': '" + page + "'");
            for (Figure figure : List.of(
                    new DecisionMap(moment, 4, true),
                    new DecisionMap(moment, 4, false),
                    new ScoreTable(moment),
                    new MetricsFigure(moment))) {
                assertThat(Arrays.stream(pixels(figure)).distinct().limit(4)).hasSize(4);
                assertThatCode(() -> Raster.of(figure, 30, 12, 1, Theme.LIGHT)).doesNotThrowAnyException();
            }
        }
    }

    @Test
    void aNetworkTrainedOnTheDigitsReadsPlainPenStrokesWhereverTheyAreDrawn() {
        // Model-drawn: each digit as the corners of a line on a grid of 0 to 9.
        List<String> digits = List.of(
                "40 21 14 16 28 49 68 76 74 61 40",
                "32 50 59",
                "22 30 50 62 54 28 29 79",
                "21 40 61 62 44 65 77 58 49 28",
                "40 15 16 76,52 49",
                "70 20 24 44 66 68 49 28",
                "50 32 25 28 49 68 66 45 26",
                "10 70 55 39,34 74",
                "40 21 23 66 68 49 28 26 63 61 40",
                "63 61 40 21 23 44 63 67 59 39");
        Moment moment = moment("'name': 'digits'", "'hidden': [32]", 1000, "");
        Predictor predictor = DataView.predictor(moment, moment.selected().orElseThrow());
        for (double scale : new double[] {0.1, 0.03}) {
            List<Integer> read = digits.stream()
                    .map(digit -> Arrays.stream(digit.split(","))
                            .map(stroke -> stroke.replace(" ", "")
                                    .chars()
                                    .mapToObj(c -> 0.05 + scale * (c - '0'))
                                    .toList())
                            .toList())
                    .map(strokes -> Arrays.stream(Sketch.pixels(strokes))
                            .mapToObj(ink -> new double[] {ink})
                            .toArray(double[][]::new))
                    .map(inputs -> Evaluation.winner(predictor.predict(inputs), 0))
                    .toList();
            assertThat(read).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
        }
    }
}
