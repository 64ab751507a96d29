package downhill.surface;

import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.ExperimentFile;
import downhill.experiment.Run;
import java.nio.file.Path;

/** Short ways for tests to get a surface, an experiment and its runs. */
public final class Scenes {
    private Scenes() {}

    public static Experiment parse(String json) {
        return ExperimentFile.parse(json.replace('\'', '"'), Path.of(""));
    }

    /** A typed formula over [−3, 3]². */
    public static Experiment typed(String formula, double x, double y, String runner) {
        return parse("{'surface': {'formula': '%s', 'x': [-3, 3], 'y': [-3, 3], 'start': [%s, %s]}, 'runners': [%s]}"
                .formatted(formula, x, y, runner));
    }

    public static Surface typed(String formula) {
        return surface(typed(formula, 1, 1, ""));
    }

    public static Surface surface(Experiment experiment) {
        return (Surface) experiment.problem();
    }

    public static Surface named(String name) {
        return surface(BuiltInSurfaces.scene(name));
    }

    public static Run run(Experiment experiment, int runner) {
        return new Run(experiment, experiment.runners().get(runner));
    }

    public static Position end(Experiment experiment, int runner) {
        return Position.of(run(experiment, runner).advanceTo(experiment.steps()).descent().theta);
    }
}
