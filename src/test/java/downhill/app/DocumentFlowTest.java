package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.model.Preferred;
import downhill.app.view.Dialogs;
import downhill.document.DocumentFile;
import downhill.figure.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.ColorScheme;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

class DocumentFlowTest extends WindowTest {
    private double rate() {
        return model().experiment.get().runner(0).orElseThrow().rate();
    }

    private void shortcut(KeyCode... keys) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
        WaitForAsyncUtils.waitForFxEvents();
    }

    @Test
    void editsAreUndoneAndRedoneOneByOne() {
        enter("#runner-0 .typed", "0.2");
        enter("#runner-0 .typed", "0.3");
        shortcut(KeyCode.Z);
        assertThat(rate()).isEqualTo(0.2);
        shortcut(KeyCode.Z);
        assertThat(rate()).isEqualTo(0.1);
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        assertThat(rate()).isEqualTo(0.2);
    }

    @Test
    void aSavedRaceReopensAtItsStepWithTheSameBitsAndReplacedWorkIsSetAside() {
        enter("#runner-0 .typed", "0.07");
        double[] before = pauseAt(77).runners().get(0).descent().theta;
        Path file = folder.resolve("mine.downhill");
        interact(() -> documents.saveTo(file));
        await(() -> stage.getTitle().equals("mine.downhill – Downhill"));
        enter("#runner-0 .typed", "0.5");
        assertThat(stage.getTitle()).contains("edited");

        interact(() -> documents.open(file));
        await(() -> !stage.getTitle().contains("edited"));
        assertThat(settled().step()).isEqualTo(77);
        assertThat(settled().runners().get(0).descent().theta).isEqualTo(before);
        Path aside = Path.of(workspace.preferred(Preferred.RECENT).get().get(1));
        await(() -> Files.exists(aside));
        assertThat(DocumentFile.readRace(aside).experiment().runners().get(0).rate())
                .isEqualTo(0.5);
    }

    @Test
    void aCopiedExperimentCanBePastedAfterStartingAfresh() {
        enter("#runner-0 .typed", "0.04");
        shortcut(KeyCode.C);
        await(() -> Objects.toString(Clipboard.getSystemClipboard().getString()).contains("0.04"));
        shortcut(KeyCode.N);
        assertThat(rate()).isEqualTo(0.1);
        shortcut(KeyCode.V);
        await(() -> workspace.race().model().experiment.get().runners().get(0).rate() == 0.04);
    }

    @Test
    void unsavedWorkAndTheThemeComeBackAfterACrash(@TempDir Path wreck) throws IOException {
        enter("#runner-0 .typed", "0.06");
        clickOn("#settings").clickOn("Dark");
        assertThat(lookup("#settings").query().getScene().getPreferences().getColorScheme())
                .isEqualTo(ColorScheme.DARK);
        Home other = new Home(folder);
        await(() -> other.preferences().get(Preferred.THEME) == Theme.DARK
                && Files.exists(folder.resolve("unsaved-surfaces.json")));
        Files.copy(folder.resolve("unsaved-surfaces.json"), wreck.resolve("unsaved-surfaces.json"));
        interact(() -> {
            Workspace next = new Workspace();
            Home afterCrash = new Home(wreck);
            afterCrash.recover(next);
            assertThat(next.race().experiment().get().runners().get(0).rate()).isEqualTo(0.06);
            next.close();
            afterCrash.close(next);
            other.close(next);
        });
    }

    @Test
    void twoWindowsKeepTheirOwnUnsavedWorkAndTheNextStartFindsBoth(@TempDir Path shared) {
        interact(() -> {
            List<Home> homes = new ArrayList<>();
            List<Workspace> windows = List.of(new Workspace(), new Workspace(), new Workspace());
            for (int seed = 1; seed <= 2; seed++) {
                Workspace window = windows.get(seed - 1);
                homes.add(new Home(shared));
                homes.get(seed - 1).recover(window);
                assertThat(window.sheet().unsaved.get()).isFalse();
                window.race().experiment().set(window.race().experiment().get().withSeed(seed));
                homes.get(seed - 1).keep(window);
            }
            for (int i = 0; i < 2; i++) homes.get(i).close(windows.get(i));

            Workspace next = windows.get(2);
            Home home = new Home(shared);
            home.recover(next);
            assertThat(next.race().experiment().get().seed()).isEqualTo(1);
            assertThat(next.preferred(Preferred.RECENT).get())
                    .map(file ->
                            DocumentFile.readRace(Path.of(file)).experiment().seed())
                    .containsExactly(2);
            windows.forEach(Workspace::close);
            home.close(next);
        });
    }

    @Test
    void theWindowTakesNoInputUnderADialog() {
        pauseAt(5);
        interact(KeyList::show);
        interact(() -> Gestures.key(stage.getScene(), KeyCode.RIGHT, false));
        assertThat(settled().step()).isEqualTo(5);
        interact(lookup("#window-close").queryButton()::fire);
        interact(() -> Gestures.key(stage.getScene(), KeyCode.RIGHT, false));
        assertThat(settled().step()).isEqualTo(6);
    }

    @Test
    void aNewerFileIsRefusedInWordsAndLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("new.downhill"), "{\"format\": 99}");
        interact(() -> documents.open(file));
        await(() -> lookup("#fault").tryQuery().isPresent());
        assertThat(lookup("#fault").queryLabeled().getText()).contains("new.downhill", "newer Downhill");
        assertThat(file).hasContent("{\"format\": 99}");
    }

    @Test
    void anUnexpectedErrorShowsNoStackTraceButOffersToCopyOne() {
        Dialogs.report(new IllegalStateException("planted"));
        await(() -> lookup("#fault").tryQuery().isPresent());
        assertThat(lookup("#fault").queryLabeled().getText()).doesNotContain("IllegalState");
        interact(lookup("#window-copyDetails").queryButton()::fire);
        assertThat(onWindow(() -> Clipboard.getSystemClipboard().getString()))
                .contains("IllegalStateException: planted");
    }

    @Test
    void aWindowLastSeenOnAProjectorThatIsGoneComesBackOnScreen() {
        Rectangle2D laptop = new Rectangle2D(0, 0, 1366, 768);
        Rectangle2D projector = new Rectangle2D(1366, 0, 1920, 1080);
        List<Double> place = List.of(1500.0, 100.0, 1600.0, 900.0);
        assertThat(Placement.fitted(place, laptop, List.of(laptop, projector)))
                .isEqualTo(new Rectangle2D(1500, 100, 1600, 900));
        assertThat(Placement.fitted(place, laptop, List.of(laptop))).isEqualTo(laptop);
    }
}
