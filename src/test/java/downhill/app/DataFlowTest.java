package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.app.view.FigureView;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.data.Scaling;
import downhill.document.RaceDocument;
import downhill.figure.Box;
import downhill.figure.Plot;
import downhill.figure.data.DataView;
import downhill.figure.data.DecisionMap;
import downhill.figure.data.DigitPad;
import downhill.figure.data.InputPlane;
import downhill.figure.network.NetworkView;
import downhill.network.Fits;
import downhill.network.Training;
import downhill.optimizer.Split;
import downhill.setting.Settings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFlowTest extends WindowTest {
    private void open(String data, String network) {
        interact(() -> workspace.open(
                Fits.parse("{'steps': 20, 'data': {%s}, 'network': {%s}, 'runners': [{'optimizer': 'adam'}]}"
                        .formatted(data, network))));
        pauseAt(5);
    }

    private DataSource source() {
        return ((Training) settled().experiment().problem()).data();
    }

    private Settings view() {
        return onWindow(() -> workspace.race().model().view.get());
    }

    private void awaitText(String query, String part) {
        await(() -> lookup(query)
                .<Label>tryQuery()
                .filter(label -> label.getText().contains(part))
                .isPresent());
    }

    private void pick(String menu, String option) {
        MenuButton button = lookup(menu).query();
        interact(() -> button.getItems().stream()
                .filter(item -> item.getText().equals(option))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    @Test
    void choosingOtherDataDropsWhatOnlyFittedTheOldAndSealsTheTestAgain() {
        open("'name': 'moons'", "'hidden': [], 'loss': 'cross-entropy', 'parameters': [1, 2, 3, 4, 5, 6]");
        clickOn("#fit-unseal");
        assertThat(view().get(DataView.TEST_SHOWN)).isTrue();
        clickOn("#data-more").clickOn("#data-wave");
        pauseAt(5);
        assertThat(source().builtIn()).contains(BuiltInData.WAVE);
        assertThat(view().get(DataView.TEST_SHOWN)).isFalse();
        enter("#data-size", "50");
        assertThat(source().dataset(0).train().rows()).isEqualTo(35);
    }

    @Test
    void aPointIsPaintedWhereTheMapIsClickedAndErasedByTheRightButton() {
        open("'name': 'moons'", "");
        clickOn("#fit-paint");
        InputPlane plane = InputPlane.of(source(), 0, Settings.NONE);
        FigureView map = lookup("#fit-map").query();
        Plot plot = onWindow(() -> ((DecisionMap) map.figure()).plot(plane, map.bounds()));
        Point2D spot = map.localToScreen(plot.x(0.5), plot.y(0.75));
        clickOn(spot);
        enter("#fit-typed-point", "0,25 -1");
        List<List<Double>> points = source().get(DataSource.POINTS);
        assertThat(points.get(0).stream().mapToDouble(Double::doubleValue).toArray())
                .containsExactly(new double[] {0.5, 0.75, 0}, within(0.02));
        assertThat(points.get(1)).containsExactly(0.25, -1.0, 0.0);
        rightClickOn(spot);
        assertThat(source().get(DataSource.POINTS)).containsExactly(points.get(1));
    }

    @Test
    void aStrokeOnThePadIsKeptInTheViewUntilItIsCleared() {
        open("'name': 'digits'", "");
        FigureView map = lookup("#fit-map").query();
        Box pad = DigitPad.pad(map.bounds());
        drag(map.localToScreen(pad.centerX(), pad.y() + 10))
                .dropTo(map.localToScreen(pad.centerX(), pad.bottom() - 10));
        assertThat(view().get(DataView.STROKES))
                .singleElement()
                .satisfies(stroke -> assertThat(stroke.getLast()).isGreaterThan(0.8));
        clickOn("#fit-clear");
        assertThat(view().get(DataView.STROKES)).isEmpty();
    }

    @Test
    void aSingleStepShowsItsBatchAndAnAxisSwapsWithTheOther() {
        open("'name': 'penguins'", "");
        FigureView map = lookup("#fit-map").query();
        Callable<Boolean> batch =
                () -> ((DecisionMap) map.figure()).moment().view().get(DataView.BATCH_SHOWN);
        assertThat(onWindow(batch)).isFalse();
        type(KeyCode.RIGHT);
        await(batch);
        await(() -> !lookup("#fit-across").<MenuButton>query().getItems().isEmpty());
        pick("#fit-across", "Flipper length (mm)");
        assertThat(view().get(DataView.UP)).isEqualTo("Bill length (mm)");
    }

    @Test
    void theMismatchSliderMovesTheTestRowsAndShowsTheirScores() {
        open("'name': 'wave'", "");
        double before = source().dataset(0).test().input(0, 0);
        clickOn("Metrics");
        enter("#data-shift", "2");
        // The inputs are standardised, so a deviation is 1.
        assertThat(source().dataset(0).test().input(0, 0)).isCloseTo(before + 2, within(1e-9));
        assertThat(view().get(DataView.SPLIT)).isEqualTo(Split.TEST);
        clickOn("Cross-validation");
        enter("#metrics-folds", "3");
        assertThat(view().get(DataView.FOLDS)).isEqualTo(3);
    }

    @Test
    void aPastedTableIsTrainedOnAndItsTargetCanBeChanged() {
        interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT,
                        "mass\tlegs\tkind\n1,5\t2\tbird\n30\t4\tdog\n?\t4\tdog\n0,2\t2\tbird\n")));
        push(KeyCode.SHORTCUT, KeyCode.V);
        awaitText("#table-account", "1 of 4 rows are dropped");
        pick("#data-target", "mass");
        awaitText("#table-account", "“mass” is a number to predict");
        interact(() -> lookup("#source-done").queryButton().fire());
        pauseAt(1);
        assertThat(source().dataset(0).inputs().stream().map(Scaling::name))
                .containsExactly("legs", "kind = bird", "kind = dog");
    }

    @Test
    void aFileInAnotherEncodingWaitsForItToBeChosen(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "身高,類別\n170,甲\n160,乙\n", Charset.forName("Big5"));
        open("'name': 'moons'", "");
        interact(() -> workspace.tables(stage).open(file));
        awaitText("#table-complaint", "not UTF-8");
        assertThat(source().builtIn()).contains(BuiltInData.MOONS);
        pick("#table-encoding", "Big5");
        awaitText("#table-account", "類別");
        pauseAt(1);
        assertThat(source().dataset(0).classes()).containsExactly("乙", "甲");
    }

    @Test
    void cancelStopsCrossValidationAndTurnsBackToTheScores() {
        interact(() -> workspace.open(new RaceDocument(
                Fits.parse("{'steps': 1000000000, 'data': {'name': 'moons'}, 'runners': [{'optimizer': 'sgd'}]}"),
                Settings.NONE.with(NetworkView.TAB, NetworkView.Tab.METRICS).with(DataView.PAGE, DataView.Page.FOLDS),
                0)));
        pauseAt(0);
        FigureView figure = lookup("#metrics-figure").query();
        await(() -> lookup("#metrics-cancel").queryButton().isVisible());
        clickOn("#metrics-cancel");
        await(() -> !figure.working().getValue());
        assertThat(view().get(DataView.PAGE)).isEqualTo(DataView.Page.SCORES);
    }

    @Test
    void thePasteTileTakesATableWhoseInputsCanBeClearedAndRestored() {
        open("'name': 'moons'", "");
        interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "a,b,y\n5,2,1.5\n3,7,2.5\n4,1,0.5\n")));
        clickOn("#data-more").clickOn("#data-paste");
        awaitText("#table-account", "“y” is a number to predict");
        assertThat(onWindow(() -> lookup("#source-done")
                        .query()
                        .getScene()
                        .getFocusOwner()
                        .getId()))
                .isEqualTo("source-done");
        interact(() -> lookup("#source-noInputs").queryButton().fire());
        await(() -> lookup("#table-complaint").query().isVisible());
        interact(() -> lookup("#source-usualInputs").queryButton().fire());
        awaitText("#table-account", "“y” is a number to predict");
        assertThat(source().get(DataSource.INPUTS)).containsExactly("a", "b");
    }
}
