package downhill.experiment;

import downhill.data.DataSource;
import downhill.network.Training;
import downhill.optimizer.Optimizers;
import downhill.setting.Group;
import downhill.setting.Json;
import downhill.setting.ListOf;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import downhill.surface.Surface;
import downhill.text.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The {@code .downhill} file. */
public final class ExperimentFile {
    private static final int VERSION = 1;
    private static final int SURFACE_STEPS = 300;

    public static final Setting<Integer> FORMAT = new Setting<>("experiment.format", new Whole(1, VERSION), VERSION);
    private static final Setting<Settings> SURFACE = new Setting<>("experiment.surface", Surface.GROUP, Settings.NONE);
    private static final Setting<Settings> DATA = new Setting<>("experiment.data", DataSource.GROUP, Settings.NONE);
    private static final Setting<Settings> NETWORK = new Setting<>("experiment.network", Training.GROUP, Settings.NONE);
    private static final Setting<List<Runner>> RUNNERS =
            new Setting<>("experiment.runners", new ListOf<>(Runner.KIND, 0, Runner.MOST), List.of());

    public static final Group GROUP =
            Group.of(FORMAT, Experiment.SEED, Experiment.STEPS, SURFACE, DATA, NETWORK, RUNNERS);

    private ExperimentFile() {}

    /** Reads an experiment whose table, if it names one, is found from {@code folder}. */
    public static Experiment parse(String text, Path folder) {
        return of(Json.parse(text), folder);
    }

    public static Experiment of(Object json, Path folder) {
        checkFormat(json);
        Settings file = GROUP.read(json);
        if (file.has(SURFACE) == (file.has(DATA) || file.has(NETWORK)))
            throw new InputException("experiment.oneProblem");
        Experiment usual = file.has(SURFACE) ? onSurface(file.get(SURFACE)) : onData(file, folder);
        Experiment experiment = usual.withSeed(file.get(Experiment.SEED))
                .withSteps(file.get(Experiment.STEPS.defaultingTo(usual.steps())));
        if (file.has(RUNNERS) || usual.runners().isEmpty()) {
            experiment = experiment.withRunners(List.of());
            List<Runner> five = Optimizers.FIVE.stream().map(Runner::of).toList();
            for (Runner runner : file.get(RUNNERS.defaultingTo(five))) experiment = experiment.adding(runner);
        }
        return experiment.checked();
    }

    /** The experiment with every setting written out and its table inside, so that no later default can change it. */
    public static Map<String, Object> write(Experiment experiment) {
        Settings file = Settings.NONE
                .with(FORMAT, VERSION)
                .with(Experiment.SEED, experiment.seed())
                .with(Experiment.STEPS, experiment.steps())
                .with(RUNNERS, experiment.runners());
        if (experiment.problem() instanceof Training training) {
            Settings network = training.network().with(Training.LOSS, training.loss(experiment.seed()));
            // With a loss spelt out, a runner that numbers its classes would no longer get the one that suits it.
            boolean ownEncodings = experiment.runners().stream()
                    .anyMatch(runner -> runner.get(Training.OVERRIDES).has(Training.ENCODING));
            Settings all = Training.GROUP.filled(network);
            file = file.with(DATA, training.data().complete())
                    .with(
                            NETWORK,
                            ownEncodings && !training.network().has(Training.LOSS) ? all.without(Training.LOSS) : all);
        } else {
            Surface surface = (Surface) experiment.problem();
            Group used = Group.of(Surface.MODEL, Surface.X, Surface.Y, Surface.NOISE)
                    .and(surface.model().settings());
            file = file.with(SURFACE, used.filled(surface.settings()));
        }
        return GROUP.write(file);
    }

    /** Refuses a file from a newer version. It comes first, since that may have keys that are unknown here. */
    public static void checkFormat(Object json) {
        if (json instanceof Map<?, ?> object
                && object.get(FORMAT.key()) instanceof Number format
                && format.doubleValue() > VERSION) {
            throw new InputException("experiment.newer", format, VERSION);
        }
    }

    private static Experiment onSurface(Settings surface) {
        if (!surface.has(Surface.NAME)) {
            if (!surface.has(Surface.FORMULA) && !surface.has(Surface.MODEL))
                throw new InputException("surface.nameOrFormula").under(SURFACE.key());
            return new Experiment(0, SURFACE_STEPS, new Surface(surface), List.of());
        }
        try {
            Experiment scene = BuiltInSurfaces.scene(surface.get(Surface.NAME));
            Settings usual = ((Surface) scene.problem()).settings();
            return scene.withProblem(new Surface(surface.without(Surface.NAME).over(usual)));
        } catch (InputException e) {
            throw e.under(Surface.NAME.id());
        }
    }

    private static Experiment onData(Settings file, Path folder) {
        Training training = new Training(DataSource.read(file.get(DATA), folder), file.get(NETWORK));
        return new Experiment(0, Experiment.STEPS.fallback(), training, List.of());
    }
}
