package downhill.app;

import downhill.analysis.Background;
import downhill.app.data.TableImport;
import downhill.app.view.Nodes;
import downhill.app.view.Styling;
import downhill.figure.ImageDrawing;
import downhill.figure.Logo;
import downhill.figure.Memory;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.text.Text;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.BorderPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts a workspace on a stage. */
public final class MainWindow {
    /** Below this size, the side panels and the gaps shrink. */
    private static final double COMPACT_WIDTH = 1340;

    private static final double COMPACT_HEIGHT = 860;

    private MainWindow() {}

    public static void show(Stage stage, Workspace workspace) {
        BorderPane root = new BorderPane();
        root.setTop(new TopBar(workspace));
        root.centerProperty().bind(workspace.current.map(workspace::screen));
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root, Math.min(1920, room.getWidth()), Math.min(1080, room.getHeight() - 24));
        Nodes.flag(root, "narrow", scene.widthProperty().map(width -> width.doubleValue() < COMPACT_WIDTH));
        Nodes.flag(root, "short", scene.heightProperty().map(height -> height.doubleValue() < COMPACT_HEIGHT));
        Styling.dress(scene);
        Keys.install(scene, workspace);
        TableImport.accept(scene, () -> workspace.tables(stage));
        stage.setTitle(Text.of("window.title"));
        stage.setMinWidth(1000);
        stage.setMinHeight(640);
        stage.setScene(scene);
        stage.setOnHidden(event -> workspace.close());
        root.requestFocus();
        stage.show();
        Background.THREADS.execute(() -> {
            Image icon = icon();
            Platform.runLater(() -> stage.getIcons().add(icon));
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
