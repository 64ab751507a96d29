package downhill.app;

import downhill.data.TableReader;
import downhill.experiment.Experiment;
import downhill.experiment.ExperimentFile;
import downhill.text.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX and the window. */
public final class Launcher {
    /** Held, because the log manager forgets a logger, and its filter, that nobody refers to. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Opens the window, on a file if there is one, and returns when it is closed. */
    public static void run(Optional<Path> file) {
        // A table is read in the window, where a wrong encoding can be put right.
        Optional<Path> table = file.filter(path -> TableReader.isTable(path) && Files.isRegularFile(path));
        Optional<Experiment> opened = file.filter(path -> table.isEmpty()).map(ExperimentFile::read);
        // JavaFX warns whenever it is on the class path, where it works and where a plain "java -jar" must have it.
        JAVAFX_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    show(opened, table, closed);
                } catch (RuntimeException fault) {
                    closed.completeExceptionally(fault);
                }
            });
        } catch (UnsupportedOperationException noDisplay) {
            throw new InputException("cli.noDisplay");
        }
        closed.join();
    }

    private static void show(Optional<Experiment> opened, Optional<Path> table, CompletableFuture<Void> closed) {
        Workspace workspace = new Workspace();
        opened.ifPresent(workspace::open);
        Stage stage = new Stage();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(null));
        MainWindow.show(stage, workspace);
        table.ifPresent(path -> workspace.tables(stage).open(path));
    }
}
