package downhill.experiment;

import downhill.data.Batches;
import downhill.network.Training;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Optimizers;
import downhill.optimizer.Schedule;
import downhill.optimizer.Sgd;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Translated;
import downhill.setting.Whole;
import downhill.text.InputException;
import java.util.List;
import java.util.Map;

/** One entrant in a race: an optimizer with its settings. */
public record Runner(Optimizer optimizer, Settings settings) {
    public static final int MOST = 100;

    private static final Setting<Optimizer> OPTIMIZER = new Setting<>("runner.optimizer", Optimizers.ALL, new Sgd());

    /** Tells the runners of an experiment apart, and picks each one's colour and marker. */
    public static final Setting<Integer> LANE = new Setting<>("runner.lane", new Whole(0, 1000), 0);

    public static final Setting<String> NAME = new Setting<>("runner.name", new Translated(60), "");
    public static final Setting<Boolean> ENABLED = new Setting<>("runner.enabled", new Flag(), true);

    /** The settings that held before the present ones, oldest first: see {@link Stint}. */
    static final Setting<List<Settings>> HISTORY =
            new Setting<>("runner.history", new ListOf<>(Group.of(), 0, 0), List.of());

    static final Kind<Runner> KIND = new Kind<>() {
        @Override
        public Runner read(Object json) {
            if (!(json instanceof Map<?, ?> object)) throw Kind.expected(json, "input.object");
            Object name = object.get(OPTIMIZER.key());
            if (name == null) throw new InputException("runner.noOptimizer", String.join(", ", Optimizers.ALL.keys()));
            Optimizer optimizer =
                    Group.of(OPTIMIZER).read(Map.of(OPTIMIZER.key(), name)).get(OPTIMIZER);
            return new Runner(optimizer, group(optimizer).read(json).without(OPTIMIZER));
        }

        @Override
        public Object write(Runner runner) {
            Settings present =
                    runner.spelledOut(runner.settings).with(LANE, runner.lane()).with(ENABLED, runner.get(ENABLED));
            List<Settings> past =
                    runner.get(HISTORY).stream().map(runner::spelledOut).toList();
            return group(runner.optimizer)
                    .write((past.isEmpty() ? present : present.with(HISTORY, past)).with(OPTIMIZER, runner.optimizer));
        }
    };

    /** The keys that a runner of this optimizer may have in a file. */
    public static Group group(Optimizer optimizer) {
        Group tuning = Group.of(Hyperparameters.LEARNING_RATE, Batches.SIZE, Schedule.SETTING)
                .and(optimizer.hyperparameters())
                .and(List.of(Training.OVERRIDES));
        if (!tuning.members().contains(Hyperparameters.VARIANT)) {
            // Where the lecture's rule is PyTorch's, either name picks it.
            tuning = tuning.and(List.of(Hyperparameters.VARIANT));
        }
        Group stint = Group.of(Stint.UNTIL, Stint.EDITS).and(tuning.members());
        Setting<List<Settings>> history = new Setting<>(HISTORY.id(), new ListOf<>(stint, 0, 10_000), List.of());
        return Group.of(OPTIMIZER, NAME, LANE, ENABLED).and(tuning.members()).and(List.of(history));
    }

    private Settings spelledOut(Settings stint) {
        Settings schedule = stint.get(Schedule.SETTING);
        Group shape = Group.of(Schedule.WARMUP, Schedule.DECAY).and(Schedule.settingsOf(schedule.get(Schedule.DECAY)));
        return new Group(optimizer.hyperparameters()).filled(stint).with(Schedule.SETTING, shape.filled(schedule));
    }

    public static Runner of(Optimizer optimizer) {
        return new Runner(optimizer, Settings.NONE);
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public <T> Runner with(Setting<T> setting, T value) {
        return with(settings.with(setting, value));
    }

    public Runner with(Settings changed) {
        return new Runner(optimizer, changed);
    }

    public int lane() {
        return get(LANE);
    }

    public String name() {
        return get(NAME).isBlank() ? optimizer.label() : get(NAME);
    }

    public double rate() {
        return get(Hyperparameters.LEARNING_RATE);
    }

    /** The runner without what is only for show. Equal recipes make equal runs. */
    public Runner recipe() {
        return with(settings.without(NAME, LANE, ENABLED));
    }

    /** The runner with its present settings from step 0, and no edits. */
    public Runner withoutHistory() {
        return with(settings.without(HISTORY));
    }

    /** The step from which the present settings hold. */
    public int forkStep() {
        List<Stint> stints = Stint.of(this);
        return stints.getLast().from();
    }

    /** The settings under which the update at this step is made. */
    public Settings settingsAt(int step) {
        return get(HISTORY).stream()
                .filter(past -> step < past.get(Stint.UNTIL))
                .findFirst()
                .orElse(settings)
                .without(NAME, LANE, ENABLED, HISTORY, Stint.UNTIL, Stint.EDITS);
    }

    /**
     * A runner with this one's past up to a step. From there on, changes to its settings apply.
     *
     * @param edits parameters to overwrite at that step, by their index
     */
    public Runner forkedAt(int step, Map<Integer, Double> edits) {
        return with(settingsAt(step)
                .with(NAME, get(NAME))
                .with(LANE, lane())
                .with(HISTORY, Stint.cut(get(HISTORY), step, settingsAt(step), edits)));
    }
}
