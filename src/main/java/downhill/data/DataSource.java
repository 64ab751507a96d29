package downhill.data;

import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Whole;
import downhill.setting.Words;
import downhill.text.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a network's rows come from, and how they are split and scaled. A value, which remembers its last result. */
public final class DataSource {
    private static final Kind<String> COLUMN =
            json -> json instanceof Integer number ? number.toString() : new Words(1000).read(json);
    private static final Real SHARE = Real.share(Slide.linear(0, 0.5));

    public static final Choice<Generated> BUILT_IN = Choice.of(Generated.values());
    public static final Setting<Generated> NAME = new Setting<>("data.name", BUILT_IN, Generated.SPIRALS);

    /** The default leaves 400 rows to train on. */
    public static final Setting<Integer> SIZE = new Setting<>("data.size", new Whole(4, 100_000), 572);

    public static final Setting<Double> NOISE =
            new Setting<>("data.noise", Real.between(0, 100, Slide.linear(0, 0.5)), 0.0);
    public static final Setting<String> FILE = new Setting<>("data.file", new Words(4096), "");
    public static final Setting<String> TARGET = new Setting<>("data.target", COLUMN, "");
    public static final Setting<List<String>> INPUTS =
            new Setting<>("data.inputs", new ListOf<>(COLUMN, 1, 1000), List.of());
    public static final Setting<Task> TASK = new Setting<>("data.task", Choice.of(Task.values()), Task.CLASSIFICATION);
    public static final Setting<Double> VALIDATION = new Setting<>("data.validation", SHARE, 0.2);
    public static final Setting<Double> TEST = new Setting<>("data.test", SHARE, 0.1);
    public static final Setting<Boolean> STANDARDIZE = new Setting<>("data.standardize", new Flag(), true);
    public static final Setting<Boolean> SHUFFLE = new Setting<>("data.shuffle", new Flag(), true);

    public static final Group GROUP =
            Group.of(NAME, SIZE, NOISE, FILE, TARGET, INPUTS, TASK, VALIDATION, TEST, STANDARDIZE, SHUFFLE);

    private final Settings settings;
    private final @Nullable Table table;
    private @Nullable Dataset last;
    private int lastSeed;

    private DataSource(Settings settings, @Nullable Table table) {
        this.settings = settings;
        this.table = table;
    }

    public static DataSource of(Generated name) {
        return new DataSource(Settings.NONE.with(NAME, name), null);
    }

    /** Reads the table that the settings name, if any, from a path relative to {@code folder}. */
    public static DataSource read(Settings settings, Path folder) {
        if (settings.has(FILE) && settings.has(NAME)) throw new InputException("data.nameAndFile");
        try {
            return new DataSource(
                    settings, settings.has(FILE) ? TableReader.read(folder.resolve(settings.get(FILE))) : null);
        } catch (InvalidPathException e) {
            throw new InputException("input.noSuchFile").in(settings.get(FILE));
        }
    }

    public Settings settings() {
        return settings;
    }

    public DataSource with(Settings changed) {
        return new DataSource(changed, table);
    }

    /** Every runner asks for the same rows, and a large table should be encoded only once. */
    public synchronized Dataset dataset(int seed) {
        if (last == null || lastSeed != seed) {
            last = Encoder.encode(table != null ? table : generated(seed), settings, seed);
            lastSeed = seed;
        }
        return last;
    }

    private Table generated(int seed) {
        Generated name = settings.get(NAME);
        return name.table(seed, settings.get(SIZE), settings.get(NOISE.defaultingTo(name.usualNoise())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DataSource source
                && settings.equals(source.settings)
                && Objects.equals(table, source.table);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }
}
