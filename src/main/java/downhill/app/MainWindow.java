package downhill.app;

import downhill.analysis.Background;
import downhill.app.lesson.RoomOverlay;
import downhill.app.view.Styling;
import downhill.app.view.ZoomPane;
import downhill.figure.ImageDrawing;
import downhill.figure.Logo;
import downhill.figure.Memory;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.text.Text;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Puts a workspace on a stage. */
public final class MainWindow {
    private static final int KEEP_SECONDS = 2;

    private MainWindow() {}

    /** Returns the way to open and save files in the window. */
    public static Documents show(Stage stage, Workspace workspace, Home home) {
        return show(stage, workspace, home, Runnable::run);
    }

    /** The screen under the top bar takes longest to build, so the caller says when that is done. */
    static Documents show(Stage stage, Workspace workspace, Home home, Executor filling) {
        Documents documents = new Documents(workspace, home, stage);
        Classroom classroom = documents.classroom();
        BorderPane frame = new BorderPane();
        Scene scene = new Scene(
                new ZoomPane(new StackPane(frame, new RoomOverlay(frame, classroom.pointing(), classroom.blank))));
        stage.setScene(scene);
        // Before the first control, which would otherwise load JavaFX's default theme.
        Styling.dress(scene);
        Commands commands = new Commands(workspace, documents, new Projection(stage, workspace, classroom));

        workspace.language.subscribe(_ -> frame.setTop(new TopBar(commands)));
        new Keys(scene, commands).install();
        acceptDrops(scene, documents);
        stage.setTitle(Text.of("window.title"));
        filling.execute(() -> {
            frame.centerProperty().bind(classroom.content());
            ObservableValue<Sheet> sheet = workspace.current.map(workspace::sheet);
            stage.titleProperty()
                    .bind(sheet.flatMap(
                            now -> now.file.flatMap(file -> now.unsaved.map(unsaved -> title(file, unsaved)))));
        });
        Placement.manage(stage, workspace);
        keep(stage, workspace, home);
        Focus.manage(scene);
        stage.show();
        Background.THREADS.execute(() -> {
            Image icon = icon();
            Platform.runLater(() -> stage.getIcons().add(icon));
        });
        return documents;
    }

    private static String title(Optional<Path> file, boolean unsaved) {
        return file.map(path -> Text.of(unsaved ? "document.title.unsaved" : "document.title", path.getFileName()))
                .orElse(Text.of("window.title"));
    }

    private static void acceptDrops(Scene scene, Documents documents) {
        scene.addEventHandler(DragEvent.DRAG_OVER, drag -> {
            if (drag.getDragboard().hasFiles() || drag.getDragboard().hasString())
                drag.acceptTransferModes(TransferMode.COPY);
        });
        scene.addEventHandler(
                DragEvent.DRAG_DROPPED, drop -> drop.setDropCompleted(documents.take(drop.getDragboard())));
    }

    private static void keep(Stage stage, Workspace workspace, Home home) {
        // A timer's thread, since a JavaFX animation would keep the window drawing frames while idle.
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(Background.DAEMONS);
        var _ = clock.scheduleWithFixedDelay(
                () -> Platform.runLater(() -> home.keep(workspace)), KEEP_SECONDS, KEEP_SECONDS, TimeUnit.SECONDS);
        stage.setOnHiding(_ -> {
            clock.shutdownNow();
            workspace.close();
            home.close(workspace);
        });
    }

    private static Image icon() {
        int size = 64;
        Raster raster = new Raster(size, size);
        ImageDrawing.paint(new Logo(), raster, 1, Theme.LIGHT, Memory.patient());
        WritableImage image = new WritableImage(size, size);
        image.getPixelWriter()
                .setPixels(0, 0, size, size, PixelFormat.getIntArgbPreInstance(), raster.pixels(), 0, size);
        return image;
    }
}
