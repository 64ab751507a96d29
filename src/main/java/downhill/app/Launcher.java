package downhill.app;

import downhill.analysis.Background;
import downhill.app.model.Preferred;
import downhill.app.surfaces.SurfacesScreen;
import downhill.app.view.Dialogs;
import downhill.experiment.BuiltInSurfaces;
import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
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
        Home home = Home.usual();
        CompletableFuture<Settings> preferences = CompletableFuture.supplyAsync(home::preferences, Background.THREADS);
        CompletableFuture<Void> closed = new CompletableFuture<>();
        var _ = preferences.thenAcceptAsync(Launcher::readFirstRace, Background.THREADS);
        try {
            Platform.startup(() -> {
                try {
                    show(file, home, preferences.join(), closed);
                } catch (RuntimeException fault) {
                    closed.completeExceptionally(fault);
                }
            });
        } catch (UnsupportedOperationException noDisplay) {
            throw new InputException("cli.noDisplay");
        }
        closed.join();
    }

    /** It is kept once it is read, and another core can do that while JavaFX starts. */
    private static void readFirstRace(Settings preferences) {
        Text.speak(preferences.get(Preferred.LANGUAGE));
        BuiltInSurfaces.scene(SurfacesScreen.FIRST_SURFACE);
    }

    private static void show(Optional<Path> file, Home home, Settings preferences, CompletableFuture<Void> closed) {
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> Dialogs.report(fault));
        Desktop.nameApp();
        Workspace workspace = new Workspace(preferences);
        home.recover(workspace);
        Stage stage = new Stage();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(null));
        Documents documents = MainWindow.show(stage, workspace, home, Launcher::afterFirstFrame);
        Desktop.onOpen(documents::open);
        file.ifPresent(documents::open);
    }

    /** Work on the window's thread would hold back a frame that is still on its way to the screen. */
    private static void afterFirstFrame(Runnable work) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> {
                    // A snapshot waits for the renderer, which by then has queued the frame.
                    new Group().snapshot(null, null);
                    Background.DAEMONS.newThread(WarmUp::run).start();
                    Platform.runLater(work);
                });
            }
        }.start();
    }
}
