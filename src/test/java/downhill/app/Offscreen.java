package downhill.app;

import com.sun.glass.ui.unseen.UnseenPlatformFactory;
import downhill.analysis.Background;
import downhill.app.controller.ScreenController;
import downhill.app.view.FigureView;
import downhill.figure.Raster;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.stage.Stage;

/** Runs the real window with no display, to take pictures of it. */
final class Offscreen {
    private Offscreen() {}

    static void start(int width, int height) {
        UnseenPlatformFactory.choose(width, height);
        System.setProperty("java.awt.headless", "true");
        Platform.startup(() -> {});
    }

    /** The window, once everything in it has come to rest. */
    static BufferedImage picture(Stage stage, ScreenController screen) throws InterruptedException {
        Scene scene = stage.getScene();
        for (int quiet = 0; quiet < 6; Thread.sleep(30)) {
            boolean settled =
                    onWindow(() -> screen.transport().playback().isUpToDate().getAsBoolean()
                            && Background.THREADS.getActiveCount() == 0
                            && scene.getRoot().lookupAll(".figure").stream()
                                    .allMatch(node -> ((FigureView) node).isSettled()));
            quiet = settled ? quiet + 1 : 0;
        }
        return onWindow(() -> {
            Raster raster = new Raster((int) scene.getWidth(), (int) scene.getHeight());
            scene.snapshot(null)
                    .getPixelReader()
                    .getPixels(
                            0,
                            0,
                            raster.width(),
                            raster.height(),
                            PixelFormat.getIntArgbPreInstance(),
                            raster.pixels(),
                            0,
                            raster.width());
            return raster.image();
        });
    }

    static <T> T onWindow(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }
}
