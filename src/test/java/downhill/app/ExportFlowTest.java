package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.export.ExportController;
import downhill.app.export.ExportDialog;
import downhill.experiment.Experiment;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportFlowTest extends WindowTest {
    @Test
    void theExportButtonLeadsToAPictureOnTheClipboard() {
        pauseAt(20);
        clickOn("#export-title");
        enter("#export-width", "640");
        clickOn("#export-copy");
        await(() -> lookup("#export-outcome").queryLabeled().getText().startsWith("Copied"));
        assertThat(onWindow(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isEqualTo(640);
    }

    @Test
    void aGifShowsProgressAndCanBeCancelled(@TempDir Path folder) {
        interact(() -> workspace.race().edit(experiment -> experiment.withSteps(Experiment.MOST_STEPS)));
        pauseAt(5);
        ExportController export = onWindow(() -> new ExportController(workspace.controller()));
        interact(() -> ExportDialog.show(export, Optional.empty()));
        clickOn("Animated GIF");
        interact(() -> export.save(folder.resolve("a.gif")));
        await(() -> folder.toFile().list().length == 1);
        clickOn("#export-cancel");
        assertThat(texts("#export-outcome")).containsExactly("Cancelled. No file was written.");
        await(() -> folder.toFile().list().length == 0);
    }
}
