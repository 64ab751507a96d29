package downhill.app;

import downhill.app.view.Dialogs;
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
        if (file.isPresent() && !Files.exists(file.get())) throw new InputException("input.noSuchFile").in(file.get());
        // JavaFX warns whenever it is on the class path, where it works and where a plain "java -jar" must have it.
        JAVAFX_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    show(file, closed);
                } catch (RuntimeException fault) {
                    closed.completeExceptionally(fault);
                }
            });
        } catch (UnsupportedOperationException noDisplay) {
            throw new InputException("cli.noDisplay");
        }
        closed.join();
    }

    private static void show(Optional<Path> file, CompletableFuture<Void> closed) {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> Dialogs.report(fault));
        Home home = Home.usual();
        Workspace workspace = new Workspace(home.preferences());
        home.recover(workspace);
        Stage stage = new Stage();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(null));
        Documents documents = MainWindow.show(stage, workspace, home);
        file.ifPresent(documents::open);
        Desktop.join(documents::open);
    }
}
