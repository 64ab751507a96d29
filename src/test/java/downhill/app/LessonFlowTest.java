package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.model.Appearance;
import downhill.experiment.Experiment;
import downhill.figure.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LessonFlowTest extends WindowTest {
    private static final String LESSON = """
            {"title": {"en": "Halving", "zh-TW": "減半"}, "steps": [
              {"text": "Where does it end?", "outcome": "At 0.", "speed": 1,
               "question": {"options": ["At 0", "Far away"], "answer": 0},
               "experiment": {"steps": 500, "surface": {"formula": "x^2 + y^2"}, "runners": [{"optimizer": "sgd", "lr": 0.25}]}},
              {"text": "Try a rate.", "outcome": "Still at 0.", "formula": "\\\\eta < 1", "change": {"steps": 40, "playhead": 40},
               "show": ["stage", "chart"], "controls": [{"setting": "runners[0].lr", "options": [0.25, 1.5]}]}]}
            """;

    private void openLesson() throws IOException {
        Path file = Files.writeString(folder.resolve("own.lesson"), LESSON);
        interact(() -> documents.open(file));
        await(() -> documents.classroom().lesson().isPresent());
    }

    private String words() {
        return lookup("#lesson-text").queryLabeled().getText();
    }

    @Test
    void aQuestionWaitsAndHidesTheFutureAndAClickerPlaysRevealsAndTurnsThePage() throws IOException {
        openLesson();
        settled();
        assertThat(model().playing.get()).isFalse();
        assertThat(onWindow(() -> workspace.race().model().moment.getValue())
                        .snapshot()
                        .runners()
                        .get(0)
                        .trace())
                .hasSize(1);
        type(KeyCode.PAGE_DOWN);
        assertThat(model().playing.get()).isTrue();
        assertThat(words()).isEqualTo("Where does it end?");
        type(KeyCode.PAGE_DOWN);
        assertThat(words()).isEqualTo("At 0.");
        assertThat(settled().step()).isEqualTo(500);
        type(KeyCode.PAGE_DOWN);
        assertThat(settled().experiment().steps()).isEqualTo(40);
        type(KeyCode.PAGE_UP);
        assertThat(words()).isEqualTo("Where does it end?");
    }

    @Test
    void aControlWithdrawsTheOutcomeAndResetRestoresTheStep() throws IOException {
        openLesson();
        interact(() -> documents.classroom().lesson().orElseThrow().goTo(1));
        Experiment opened = settled().experiment();
        assertThat(words()).isEqualTo("Still at 0.");
        clickOn("1.5");
        assertThat(settled().runners().get(0).loss()).isGreaterThan(1e9);
        assertThat(words()).isEqualTo("Try a rate.");
        type(KeyCode.R);
        assertThat(settled().experiment()).isEqualTo(opened);
    }

    @Test
    void closingALessonReturnsToOnesOwnWorkAndExploringKeepsItsExperiment() throws IOException {
        enter("#runner-0 .typed", "0.07");
        openLesson();
        type(KeyCode.ESCAPE);
        assertThat(settled().experiment().runners().get(0).rate()).isEqualTo(0.07);
        openLesson();
        clickOn("#present-keep");
        assertThat(lookup("#runner-0 .typed").queryTextInputControl().getText()).isEqualTo("0.25");
    }

    @Test
    void everyScreenCanBePresentedBlankedAndLeft() {
        type(KeyCode.F5);
        assertThat(stage.isFullScreen()).isTrue();
        assertThat(Appearance.THEME.get()).isEqualTo(Theme.PROJECTOR);
        assertThat(13 * Appearance.ZOOM.get()).isGreaterThanOrEqualTo(20);
        for (ScreenName name : ScreenName.values()) {
            interact(() -> workspace.current.set(name));
            type(KeyCode.PAGE_DOWN, 5);
            assertThat(lookup(".side").queryAll()).isEmpty();
            assertThat(lookup(".exhibition .figure").queryAll()).isNotEmpty();
        }
        type(KeyCode.B);
        assertThat(documents.classroom().blank.get()).isTrue();
        type(KeyCode.ESCAPE, 2);
        assertThat(stage.isFullScreen()).isFalse();
        assertThat(Appearance.THEME.get()).isEqualTo(Theme.LIGHT);
    }

    @Test
    void theLanguageSwitchesWhileALessonIsOpenAndNothingIsLost() throws IOException {
        enter("#runner-0 .typed", "0.07");
        openLesson();
        clickOn("#settings").clickOn("繁體中文");
        await(() -> lookup("減半").tryQuery().isPresent());
        type(KeyCode.ESCAPE);
        assertThat(settled().experiment().runners().get(0).rate()).isEqualTo(0.07);
    }

    @Test
    void theTransportKeepsItsKeysWhenTheControlThatWasClickedGoesAway() throws IOException {
        openLesson();
        clickOn("#present-keep");
        pauseAt(3);
        type(KeyCode.RIGHT);
        assertThat(settled().step()).isEqualTo(4);
        Node bar = lookup(".top-bar").query();
        clickOn("#present-present");
        settled();
        type(KeyCode.RIGHT);
        assertThat(settled().step()).isEqualTo(5);
        assertThat(bar.isVisible()).isFalse();
        type(KeyCode.ESCAPE);
        assertThat(lookup(".top-bar").queryAll()).containsExactly(bar);
        assertThat(bar.isVisible()).isTrue();
    }
}
