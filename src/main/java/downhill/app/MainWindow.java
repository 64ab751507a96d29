package downhill.app;

import downhill.analysis.Background;
import downhill.app.model.Appearance;
import downhill.app.model.Preferred;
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
import javafx.stage.Stage;

/** Puts a workspace on a stage. */
public final class MainWindow {
    private static final int KEEP_SECONDS = 2;

    private MainWindow() {}

    /** Returns the way to open and save files in the window. */
    public static Documents show(Stage stage, Workspace workspace, Home home) {
        Documents documents = new Documents(workspace, home, stage);
        Commands commands = new Commands(workspace, documents);
        BorderPane frame = new BorderPane();
        Scene scene = new Scene(new ZoomPane(frame));
        workspace.preferred(Preferred.THEME).value().subscribe(Appearance.THEME::set);
        workspace.preferred(Preferred.TEXT_SIZE).value().subscribe(percent -> Appearance.ZOOM.set(percent / 100.0));
        workspace.language.subscribe(unused -> {
            frame.setTop(new TopBar(commands));
            frame.centerProperty()
                    .bind(workspace.current.map(name -> workspace.sheet(name).view(workspace)));
        });
        Styling.dress(scene);
        Keys.install(scene, commands);
        acceptDrops(scene, documents);
        ObservableValue<Sheet> sheet = workspace.current.map(workspace::sheet);
        stage.titleProperty()
                .bind(sheet.flatMap(now -> now.file.flatMap(file -> now.unsaved.map(unsaved -> title(file, unsaved)))));
        stage.setScene(scene);
        Placement.manage(stage, workspace);
        keep(stage, workspace, home);
        scene.getRoot().requestFocus();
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
        var unused = clock.scheduleWithFixedDelay(
                () -> Platform.runLater(() -> home.keep(workspace)), KEEP_SECONDS, KEEP_SECONDS, TimeUnit.SECONDS);
        stage.setOnHiding(event -> {
            clock.shutdownNow();
            workspace.close();
            home.keepAndWait(workspace);
        });
    }

    private static Image icon() {
        int size = 128;
        Raster raster = new Raster(size, size);
        ImageDrawing.paint(new Logo(), raster, 1, Theme.LIGHT, Memory.patient());
        WritableImage image = new WritableImage(size, size);
        image.getPixelWriter()
                .setPixels(0, 0, size, size, PixelFormat.getIntArgbPreInstance(), raster.pixels(), 0, size);
        return image;
    }
}
