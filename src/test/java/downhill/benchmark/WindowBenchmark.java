package downhill.benchmark;

import downhill.app.Gestures;
import downhill.app.Home;
import downhill.app.MainWindow;
import downhill.app.ScreenName;
import downhill.app.Workspace;
import downhill.app.model.Bound;
import downhill.app.model.Speed;
import downhill.app.view.FigureView;
import downhill.backprop.Backprop;
import downhill.backprop.Preset;
import downhill.document.BackpropDocument;
import downhill.experiment.BuiltInSurfaces;
import downhill.figure.Moment;
import downhill.figure.network.NetworkView;
import downhill.figure.surface.SurfaceView;
import downhill.network.Fits;
import downhill.setting.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Frames a second in the real window at 1920 × 1080, as a share of an empty animation's. What counts is how often
 * the slowest of the large moving figures shows a new picture. Arguments pick scenarios by name.
 */
public final class WindowBenchmark {
    /** On two cores the compiler is busy for about this long; {@code -DwarmUp=4} measures while it is. */
    private static final double WARM_UP_SECONDS = Integer.getInteger("warmUp", 40);

    private static final double SECONDS = 4;
    private static final double LARGE_AREA = 250_000;

    /** Sets the window up, and returns what to do at each pulse. */
    private record Scenario(String name, Function<Workspace, Runnable> begin) {}

    private static final List<Scenario> SCENARIOS = List.of(
            new Scenario("surfaces", workspace -> play(workspace, ScreenName.SURFACES, 100)),
            new Scenario("orbit", WindowBenchmark::orbit),
            new Scenario("swarm", WindowBenchmark::swarm),
            new Scenario("presenting", WindowBenchmark::presenting),
            new Scenario("backprop", WindowBenchmark::backprop),
            new Scenario("networks", workspace -> play(workspace, ScreenName.NETWORKS, 100)),
            new Scenario("three-layers", WindowBenchmark::threeLayers),
            new Scenario("landscape", WindowBenchmark::landscape),
            new Scenario("largest-network", WindowBenchmark::largestNetwork));

    private WindowBenchmark() {}

    /** Plays over and over, at more than one update a frame, so that every frame has something new. */
    private static Runnable play(Workspace workspace, ScreenName screen, int perSecond) {
        workspace.current.set(screen);
        workspace.race().transport().speed().set(new Speed(perSecond));
        return workspace.race().transport()::play;
    }

    /** Drags the terrain round, with the whole race on it. */
    private static Runnable orbit(Workspace workspace) {
        workspace.race().transport().seek(300);
        workspace.race().view().set(Settings.NONE.with(SurfaceView.MODE, SurfaceView.Mode.TERRAIN));
        Node stage = Window.getWindows().get(0).getScene().lookup("#map");
        int[] pulses = {0};
        return () -> {
            if (stage.getLayoutBounds().isEmpty() || stage.getLayoutBounds().getHeight() == 0) return;
            Gestures.mouse(
                    stage,
                    pulses[0] == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED,
                    300 + 2.0 * pulses[0]++,
                    200,
                    1);
        };
    }

    private static Runnable swarm(Workspace workspace) {
        workspace
                .race()
                .open(
                        BuiltInSurfaces.scene("sharp-flat"),
                        Settings.NONE
                                .with(Moment.SELECTED, 0)
                                .with(SurfaceView.STUDY, SurfaceView.Study.SWARM)
                                .with(SurfaceView.RUNS, 1000));
        return play(workspace, ScreenName.SURFACES, 100);
    }

    private static Runnable presenting(Workspace workspace) {
        Gestures.key(Window.getWindows().get(0).getScene(), KeyCode.F5, false);
        return play(workspace, ScreenName.SURFACES, 100);
    }

    /** Drags an input of the 2-2-1 network, with every gradient on show. */
    private static Runnable backprop(Workspace workspace) {
        workspace.open(new BackpropDocument(
                Settings.NONE.with(Backprop.PRESET, Preset.NETWORK).with(Backprop.STEP, 99)));
        Bound<Backprop> state = workspace.backprop().state();
        return () -> state.set(state.get().withInput("x1", (state.get().input("x1") + 0.01) % 2));
    }

    private static Runnable threeLayers(Workspace workspace) {
        workspace.open(
                Fits.parse("{'data': {'name': 'spirals'}, 'network': {'hidden': [8, 8, 6], 'activation': 'tanh'}}"));
        return play(workspace, ScreenName.NETWORKS, 100);
    }

    private static Runnable landscape(Workspace workspace) {
        workspace.race(ScreenName.NETWORKS).view().set(Settings.NONE.with(NetworkView.TAB, NetworkView.Tab.LANDSCAPE));
        return play(workspace, ScreenName.NETWORKS, 100);
    }

    /** Its figures wait for the training, so what counts here is the window's own rate. */
    private static Runnable largestNetwork(Workspace workspace) {
        workspace.open(Fits.parse(
                "{'data': {'name': 'spirals'}, 'network': {'hidden': %s}}".formatted(Collections.nCopies(8, 256))));
        return play(workspace, ScreenName.NETWORKS, 100);
    }

    public static void main(String[] names) {
        System.setProperty("java.awt.headless", "true");
        Platform.startup(() -> Platform.setImplicitExit(false));
        double empty = measure(WindowBenchmark::emptyAnimation, "empty", Double.NaN);
        for (Scenario scenario : SCENARIOS) {
            if (names.length > 0 && !List.of(names).contains(scenario.name)) continue;
            measure(
                    stage -> {
                        Workspace workspace = new Workspace();
                        MainWindow.show(stage, workspace, new Home(Path.of("target", "benchmark-home")));
                        return scenario.begin.apply(workspace);
                    },
                    scenario.name,
                    empty);
        }
        System.exit(0);
    }

    private static Runnable emptyAnimation(Stage stage) {
        Rectangle dot = new Rectangle(8, 8);
        stage.setScene(new Scene(new Pane(dot), 1920, 1056));
        stage.setTitle("Downhill");
        stage.show();
        return () -> dot.setX((dot.getX() + 1) % 100);
    }

    private static double measure(Function<Stage, Runnable> open, String name, double empty) {
        CompletableFuture<Double> rate = new CompletableFuture<>();
        Platform.runLater(() -> {
            Stage stage = new Stage();
            Runnable eachPulse = open.apply(stage);
            long begin = System.nanoTime() + (long) (1e9 * (Double.isNaN(empty) ? 1 : WARM_UP_SECONDS));
            new AnimationTimer() {
                private final List<Long> pulses = new ArrayList<>();
                private final Map<FigureView, Integer> before = new HashMap<>();

                @Override
                public void handle(long unused) {
                    eachPulse.run();
                    long now = System.nanoTime();
                    if (now < begin) return;
                    if (pulses.isEmpty()) {
                        largeFigures(stage).forEach(figure -> before.put(figure, figure.framesShown()));
                    }
                    pulses.add(now);
                    if (now - begin < 1e9 * SECONDS) return;
                    stop();
                    stage.close();
                    rate.complete(report(name, pulses, before, empty));
                }
            }.start();
        });
        return rate.join();
    }

    private static Stream<FigureView> largeFigures(Stage stage) {
        return stage.getScene().getRoot().lookupAll(".figure").stream()
                .map(FigureView.class::cast)
                .filter(figure -> figure.getWidth() * figure.getHeight() > LARGE_AREA);
    }

    private static double report(String name, List<Long> pulses, Map<FigureView, Integer> before, double empty) {
        double seconds = (double) (pulses.getLast() - pulses.get(0)) / 1e9;
        double[] gaps = IntStream.range(1, pulses.size())
                .mapToDouble(i -> (double) (pulses.get(i) - pulses.get(i - 1)) / 1e6)
                .sorted()
                .toArray();
        double pulseRate = gaps.length / seconds;
        double slowest = before.entrySet().stream()
                .mapToDouble(figure -> (figure.getKey().framesShown() - figure.getValue()) / seconds)
                .filter(rate -> rate > 0)
                .min()
                .orElse(before.isEmpty() ? pulseRate : 0);
        System.out.printf(
                Locale.ROOT,
                "%-18s window %5.1f/s, slowest figure %5.1f/s (%3.0f%% of empty), 99th percentile frame %4.1f ms%n",
                name,
                pulseRate,
                slowest,
                100 * slowest / (Double.isNaN(empty) ? slowest : empty),
                gaps[gaps.length * 99 / 100]);
        return slowest;
    }
}
