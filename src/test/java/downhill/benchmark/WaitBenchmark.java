package downhill.benchmark;

import downhill.analysis.Background;
import downhill.app.Documents;
import downhill.app.Gestures;
import downhill.app.Home;
import downhill.app.MainWindow;
import downhill.app.WarmUp;
import downhill.app.Workspace;
import downhill.app.model.Bound;
import downhill.app.model.Preferred;
import downhill.app.view.FigureView;
import downhill.backprop.Backprop;
import downhill.backprop.Preset;
import downhill.document.BackpropDocument;
import downhill.document.RaceDocument;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.figure.Theme;
import downhill.figure.surface.SurfaceView;
import downhill.network.Fits;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.surface.Surface;
import downhill.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.stage.Popup;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * How long a user waits in the real window, from a cold start: the longest time for which the window is held up, the
 * time until the largest figure shows a new picture, and the time until all work is done. Arguments pick tours by name.
 */
public final class WaitBenchmark {
    private static final int PATIENCE_MILLIS = 4000;
    private static final int DRAG_MOVES = 30;
    private static final List<String> TOURS =
            List.of("rest", "frame", "two-valleys", "sharp-flat", "long", "samples", "spirals", "digits", "100000x20");

    private final Workspace workspace = new Workspace();
    private final Stage stage = new Stage();
    private final Path home;
    private final Documents documents;

    private WaitBenchmark(Path home) {
        this.home = home;
        documents = MainWindow.show(stage, workspace, new Home(home));
    }

    public static void main(String[] names) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Platform.startup(() -> {});
        Path home = Files.createTempDirectory("downhill");
        WaitBenchmark window = CompletableFuture.supplyAsync(() -> new WaitBenchmark(home), Platform::runLater)
                .join();
        System.out.printf("%-44s %6s %8s %6s %9s%n", "Milliseconds", "held", "picture", "done", "pictures");
        window.time(
                "pause the opening race",
                () -> window.workspace.race().transport().seek(150));
        for (String name : names.length > 0 ? List.of(names) : TOURS) {
            switch (name) {
                case "rest" -> WarmUp.run();
                case "frame" -> window.frame();
                case "spirals", "digits", "100000x20" -> window.network(name, NetworkBenchmark.raceOn(name, home));
                case "long" -> window.surface(name, longFormula());
                case "samples" -> window.surface(name, manySamples());
                default -> window.surface(name, BuiltInSurfaces.scene(name));
            }
        }
        System.exit(0);
    }

    /** About 5,000 characters. */
    private static Experiment longFormula() {
        Random random = new Random(1);
        String waves = Stream.generate(() -> String.format(
                        Locale.ROOT,
                        "0.02*sin(%.2f*x + %.2f*y + %.1f)",
                        2 * random.nextGaussian(),
                        2 * random.nextGaussian(),
                        6 * random.nextDouble()))
                .limit(150)
                .collect(Collectors.joining(" + "));
        return Fits.parse("{'surface': {'formula': '0.1*(x^2 + y^2) + " + waves + "'}}");
    }

    private static Experiment manySamples() {
        Random random = new Random(1);
        List<List<Double>> samples = Stream.generate(
                        () -> List.of(0.24 * random.nextGaussian(), 0.24 * random.nextGaussian()))
                .limit(1000)
                .toList();
        return Fits.parse("{'surface': {'name': 'sharp-flat', 'samples': " + samples + "}}");
    }

    private void frame() {
        for (String visit : List.of("first time", "again")) {
            time("Networks, " + visit, () -> {
                key(KeyCode.DIGIT2, true);
                Platform.runLater(() -> workspace.race().transport().seek(0));
            });
            time("Backprop, " + visit, () -> key(KeyCode.DIGIT3, true));
            time("Surfaces", () -> key(KeyCode.DIGIT1, true));
            time("the gallery, " + visit, () -> ((Button) find("#surface-picker")).fire());
            time("the list of lessons, " + visit, () -> {
                List.copyOf(Window.getWindows()).stream()
                        .filter(Popup.class::isInstance)
                        .forEach(Window::hide);
                key(KeyCode.L, false);
            });
            time("open a lesson", () -> ((Button) find("#lesson-saddles")).fire());
            time("present", () -> key(KeyCode.F5, false));
            time(
                    "turn its page",
                    () -> documents.classroom().lesson().orElseThrow().goTo(3));
            time("stop presenting", () -> key(KeyCode.F5, false));
            time("close the lesson", () -> key(KeyCode.ESCAPE, false));
        }
        time("dark theme", () -> workspace.preferred(Preferred.THEME).set(Theme.DARK));
        time("Chinese", () -> workspace.preferred(Preferred.LANGUAGE).set(Language.CHINESE));
        time("English", () -> workspace.preferred(Preferred.LANGUAGE).set(Language.ENGLISH));
        time(
                "a 2-2-1 graph",
                () -> workspace.open(new BackpropDocument(
                        Settings.NONE.with(Backprop.PRESET, Preset.NETWORK).with(Backprop.STEP, 99))));
        drag("its input", move -> slide(".backprop-inputs .slider", move));
        drag("its scrubber", move -> slide("#scrubber", move));
        time("Surfaces", () -> key(KeyCode.DIGIT1, true));
    }

    private void surface(String name, Experiment experiment) {
        time(
                name + ": open",
                () -> workspace.open(new RaceDocument(
                        experiment, Settings.NONE.with(SurfaceView.MODE, SurfaceView.Mode.BOTH), experiment.steps())));
        drag("a rate", move -> slide(".runner-card .slider", move));
        drag("the scrubber", move -> slide("#scrubber", move));
        drag(
                "the start",
                move -> Bound.of(
                                workspace
                                        .race()
                                        .problem(Surface.class)
                                        .part(Surface::settings, (_, now) -> new Surface(now)),
                                Surface.START)
                        .set(((Surface) experiment.problem()).view().at(0.1 + move / 200.0, 0.8)));
        drag(
                "the map",
                move -> Bound.of(workspace.race().view(), SurfaceView.X)
                        .set(((Surface) experiment.problem()).view().x().shifted(move / 50.0)));
        for (SurfaceView.Study study : List.of(
                SurfaceView.Study.SWARM, SurfaceView.Study.BASINS, SurfaceView.Study.SWEEP, SurfaceView.Study.NONE)) {
            time(
                    "  study: " + Choice.keyOf(study),
                    () -> workspace.race().view().set(Settings.NONE.with(SurfaceView.STUDY, study)));
        }
        time("  save", () -> documents.saveTo(home.resolve(name + ".downhill")));
    }

    private void network(String name, Experiment experiment) {
        time(name + ": open", () -> workspace.open(new RaceDocument(experiment, Settings.NONE, experiment.steps())));
        time("  change a rate", () -> slide(".runner-card .slider", DRAG_MOVES / 2));
        drag("a rate", move -> slide(".runner-card .slider", move));
        drag("the scrubber", move -> slide("#scrubber", move));
        time("  change the seed", () -> workspace.race().edit(now -> now.withSeed(now.seed() + 1)));
    }

    private Node find(String selector) {
        return stage.getScene().lookup(selector);
    }

    private void key(KeyCode key, boolean shortcut) {
        Gestures.key(stage.getScene(), key, shortcut);
    }

    private void slide(String selector, int move) {
        Slider slider = (Slider) find(selector);
        slider.setValue(slider.getMax() * (0.2 + 0.6 * move / DRAG_MOVES));
    }

    private void time(String name, Runnable action) {
        measure(name, 1, _ -> action.run());
    }

    /** One move at each frame. */
    private void drag(String what, IntConsumer move) {
        measure("  drag " + what, DRAG_MOVES, move);
    }

    private void measure(String name, int moves, IntConsumer action) {
        CompletableFuture<String> result = new CompletableFuture<>();
        AnimationTimer watch = new AnimationTimer() {
            private final Map<FigureView, Integer> before = new HashMap<>();
            private long began, last, held, picture = -1, busy;
            private int pulses;

            @Override
            public void handle(long unused) {
                long now = System.nanoTime() / 1_000_000;
                if (pulses == 0) {
                    began = last = now;
                    figures().forEach(figure -> before.put(figure, figure.framesShown()));
                }
                held = Math.max(held, now - last);
                last = now;
                if (pulses++ < moves) action.accept(pulses);
                int pictures = figures()
                        .max(Comparator.comparingDouble(figure -> figure.getWidth() * figure.getHeight()))
                        .map(figure -> figure.framesShown() - before.getOrDefault(figure, 0))
                        .orElse(0);
                if (picture < 0 && pictures > 0) picture = now - began;
                if (pulses <= moves + 1
                        || Background.THREADS.getActiveCount() > 0
                        || !figures().allMatch(FigureView::isSettled)) busy = now;
                if (now - busy < 100 && now - began < PATIENCE_MILLIS) return;
                stop();
                result.complete(String.format(
                        Locale.ROOT,
                        "%-44s %6d %8s %6s %9s",
                        name,
                        held,
                        picture < 0 ? "" : picture,
                        (busy == now ? ">" : "") + (busy - began),
                        moves > 1 ? pictures + " of " + moves : ""));
            }
        };
        Platform.runLater(watch::start);
        System.out.println(result.join());
    }

    private Stream<FigureView> figures() {
        return stage.getScene().getRoot().lookupAll(".figure").stream().map(FigureView.class::cast);
    }
}
