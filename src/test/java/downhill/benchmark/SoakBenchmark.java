package downhill.benchmark;

import downhill.app.Home;
import downhill.app.MainWindow;
import downhill.app.ScreenName;
import downhill.app.Workspace;
import downhill.app.controller.RaceController;
import downhill.app.model.Speed;
import downhill.experiment.Experiment;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * Plays the Networks screen at full speed for some seconds, 600 unless an argument says otherwise, and reports the heap
 * that stays in use. Then it scrubs. Run it with {@code -Xmx512m}.
 */
public final class SoakBenchmark {
    private static final int REPORTS = 4;

    private SoakBenchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        int seconds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 600;
        System.setProperty("java.awt.headless", "true");
        Platform.startup(() -> {});
        RaceController race = onWindow(() -> {
            Stage stage = new Stage();
            Workspace workspace = new Workspace();
            MainWindow.show(stage, workspace, new Home(Path.of("target", "benchmark-home")));
            workspace.current.set(ScreenName.NETWORKS);
            workspace.race().edit(experiment -> experiment.withSteps(Experiment.MOST_STEPS));
            workspace.race().transport().speed().set(Speed.FASTEST);
            workspace.race().transport().play();
            return workspace.race();
        });
        int step = 0;
        for (int report = 1; report <= REPORTS; report++) {
            Thread.sleep(1000L * seconds / REPORTS);
            step = onWindow(() -> race.model().snapshot.get().step());
            System.gc();
            long used =
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
            System.out.printf(
                    Locale.ROOT, "%4d s: step %,d, %d MB in use%n", seconds * report / REPORTS, step, used >> 20);
        }
        for (int wanted : new int[] {step / 2, step / 7, step - 1}) {
            long begin = System.nanoTime();
            Platform.runLater(() -> race.transport().seek(wanted));
            while (!onWindow(() -> race.model().isUpToDate())) Thread.sleep(1);
            System.out.printf(
                    Locale.ROOT, "scrubbed to %,d in %d ms%n", wanted, (System.nanoTime() - begin) / 1_000_000);
        }
        System.exit(0);
    }

    private static <T> T onWindow(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
