package downhill.experiment;

import downhill.optimizer.Optimizer;
import downhill.optimizer.Problem;
import downhill.setting.Choice;
import downhill.setting.Json;
import downhill.surface.Surface;
import downhill.text.Text;
import downhill.text.TextFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The surfaces that come with the app. Each is an experiment file in {@code assets/surfaces}, listed in its index. */
public final class BuiltInSurfaces {
    public static final Choice<String> NAMES =
            new Choice<>(TextFiles.asset("surfaces/index.txt").lines().toList(), name -> name);

    private static final String VIEW = "view";

    /** By name and language, since a scene names its runners. */
    private static final Map<List<Object>, Experiment> LOADED = new ConcurrentHashMap<>();

    private BuiltInSurfaces() {}

    /** The surface with the start and the rates that show what it teaches. */
    public static Experiment scene(String name) {
        return LOADED.computeIfAbsent(List.of(NAMES.read(name), Text.language()), _ -> load(NAMES.read(name)));
    }

    /** The JSON of the view with which a surface opens. */
    public static Object view(String name) {
        return file(NAMES.read(name)).getOrDefault(VIEW, Map.of());
    }

    private static Map<Object, Object> file(String name) {
        return new HashMap<>((Map<?, ?>) Json.parse(TextFiles.asset("surfaces/" + name + ".downhill")));
    }

    private static Experiment load(String name) {
        Map<Object, Object> file = file(name);
        file.remove(VIEW);
        Experiment scene = ExperimentFile.of(file, Path.of(""));
        return scene.withProblem(((Surface) scene.problem()).with(Surface.NAME, name));
    }

    /** The scene's own rate for this optimizer if there is one, and otherwise what the problem suggests. */
    public static double rateFor(Problem problem, Optimizer optimizer) {
        List<Runner> usual =
                problem instanceof Surface surface && surface.settings().has(Surface.NAME)
                        ? scene(surface.settings().get(Surface.NAME)).runners()
                        : List.of();
        return usual.stream()
                .filter(runner -> runner.optimizer().equals(optimizer))
                .mapToDouble(Runner::rate)
                .findFirst()
                .orElseGet(() -> problem.suitableRate(optimizer));
    }
}
