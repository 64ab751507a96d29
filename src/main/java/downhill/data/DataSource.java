package downhill.data;

import downhill.formula.Formula;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Span;
import downhill.setting.Whole;
import downhill.setting.Words;
import downhill.text.InputException;
import java.lang.ref.SoftReference;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a network's rows come from, and how they are split and scaled. A value, which remembers its results. */
public final class DataSource {
    public static final int MOST_POINTS = 5_000;

    private static final Kind<String> COLUMN =
            json -> json instanceof Integer number ? number.toString() : new Words(Cells.LONGEST).read(json);
    private static final Real SHARE = Real.share(Slide.linear(0, 0.45));
    private static final Real COORDINATE = Real.between(-Notation.LARGEST, Notation.LARGEST, Real.ANY.slide());
    private static final Whole COUNT = new Whole(0, 100_000);
    private static final Kind<Span> RANGE = Span.kind(Real.between(-1e12, 1e12, Real.ANY.slide()));
    private static final Span UNIT = new Span(-1, 1);
    private static final Kind<Formula> CURVE = Formula.kind(List.of("x", "y"));

    public static final Choice<BuiltInData> BUILT_IN = Choice.of(BuiltInData.values());
    public static final Setting<BuiltInData> NAME = new Setting<>("data.name", BUILT_IN, BuiltInData.SPIRALS);

    /** The default leaves 400 rows to train on. */
    public static final Setting<Integer> SIZE = new Setting<>("data.size", COUNT, 572);

    /** With either of these, {@link #SIZE} counts only the training points, and the others are drawn apart. */
    public static final Setting<Integer> VALIDATION_SIZE = new Setting<>("data.validationSize", COUNT, 0);

    public static final Setting<Integer> TEST_SIZE = new Setting<>("data.testSize", COUNT, 0);
    public static final Setting<Double> NOISE =
            new Setting<>("data.noise", Real.between(0, 1e6, Slide.linear(0, 0.5)), 0.0);
    public static final Setting<Integer> CLASSES = new Setting<>("data.classes", new Whole(2, 10), 2);
    public static final Setting<List<List<Double>>> CENTRES =
            new Setting<>("data.centres", new ListOf<>(new ListOf<>(COORDINATE, 2, 2), 2, 10), List.of());
    public static final Setting<Formula> FORMULA = new Setting<>("data.formula", CURVE, CURVE.read("x"));
    public static final Setting<Span> X = new Setting<>("data.x", RANGE, UNIT);
    public static final Setting<Span> Y = new Setting<>("data.y", RANGE, UNIT);
    public static final Setting<Span> TEST_X = new Setting<>("data.testX", RANGE, UNIT);
    public static final Setting<Curve.Sampling> SAMPLING =
            new Setting<>("data.sampling", Choice.of(Curve.Sampling.values()), Curve.Sampling.RANDOM);

    public static final Setting<String> FILE = new Setting<>("data.file", new Words(4096), "");
    public static final Setting<Table> TABLE = new Setting<>("data.table", new TableKind(), Table.EMPTY);
    public static final Setting<String> TARGET = new Setting<>("data.target", COLUMN, "");
    public static final Setting<List<String>> INPUTS =
            new Setting<>("data.inputs", new ListOf<>(COLUMN, 1, Table.MOST_COLUMNS), List.of());
    public static final Setting<Task> TASK = new Setting<>("data.task", Choice.of(Task.values()), Task.CLASSIFICATION);

    /** Extra training rows, each its inputs and then its value or its class, counted from 0. */
    public static final Setting<List<List<Double>>> POINTS =
            new Setting<>("data.points", new ListOf<>(new ListOf<>(COORDINATE, 2, 3), 0, MOST_POINTS), List.of());

    public static final Setting<Double> VALIDATION = new Setting<>("data.validation", SHARE, 0.2);
    public static final Setting<Double> TEST = new Setting<>("data.test", SHARE, 0.1);

    /** How far the test rows move along each numeric input, in standard deviations of the training rows. */
    public static final Setting<Double> SHIFT =
            new Setting<>("data.shift", Real.between(-100, 100, Slide.linear(0, 3)), 0.0);

    public static final Setting<Integer> FOLDS = new Setting<>("data.folds", new Whole(2, 100), 5);

    /** The fold to validate on, counted from 1; 0 keeps the usual validation rows. */
    public static final Setting<Integer> FOLD = new Setting<>("data.fold", new Whole(0, 100), 0);

    public static final Setting<Boolean> STANDARDIZE = new Setting<>("data.standardize", new Flag(), true);
    public static final Setting<Boolean> SHUFFLE = new Setting<>("data.shuffle", new Flag(), true);

    public static final Group GROUP = Group.of(
            NAME,
            FILE,
            TableReader.ENCODING,
            TableReader.HEADER,
            TableReader.DECIMAL,
            FORMULA,
            X,
            Y,
            TEST_X,
            SAMPLING,
            SIZE,
            VALIDATION_SIZE,
            TEST_SIZE,
            NOISE,
            CLASSES,
            CENTRES,
            TARGET,
            INPUTS,
            TASK,
            VALIDATION,
            TEST,
            SHIFT,
            FOLDS,
            FOLD,
            STANDARDIZE,
            SHUFFLE,
            POINTS,
            TABLE);

    private final Settings settings;
    /** The source that this is a sample of, if it is one. */
    private final @Nullable DataSource whole;
    /** By seed. Softly, since undo keeps every source that a slider has passed through. */
    private final Map<Integer, SoftReference<Dataset>> made = new ConcurrentHashMap<>();

    private volatile @Nullable Settings complete;

    private DataSource(Settings settings) {
        this(settings, null);
    }

    private DataSource(Settings settings, @Nullable DataSource whole) {
        this.settings = settings;
        this.whole = whole;
    }

    public static DataSource of(BuiltInData name) {
        return new DataSource(Settings.NONE.with(NAME, name));
    }

    public static DataSource of(Table table) {
        return new DataSource(Settings.NONE.with(TABLE, table));
    }

    /** Takes in the file that the settings name, if any, from a path relative to {@code folder}. */
    public static DataSource read(Settings settings, Path folder) {
        if (Stream.of(NAME, FILE, TABLE).filter(settings::has).count() > 1) throw new InputException("data.oneSource");
        if (!settings.has(FILE)) return new DataSource(settings);
        try {
            Table table = TableReader.read(folder.resolve(settings.get(FILE)), settings);
            return new DataSource(settings.without(FILE, TableReader.ENCODING, TableReader.HEADER, TableReader.DECIMAL)
                    .with(TABLE, table));
        } catch (InvalidPathException _) {
            throw new InputException("input.noSuchFile").in(settings.get(FILE));
        }
    }

    /** What was chosen, and nothing else. */
    public Settings settings() {
        return settings;
    }

    /** Every setting that bears on this data, with each default and guess written out. It gives the same rows. */
    public Settings complete() {
        Settings known = complete;
        if (known == null) {
            known = DataDefaults.complete(this);
            complete = known;
        }
        return known;
    }

    /** The value in force, whether chosen, usual for this data set, or guessed. */
    public <T> T get(Setting<T> setting) {
        return complete().get(setting);
    }

    public DataSource with(Settings changed) {
        return new DataSource(changed);
    }

    public <T> DataSource with(Setting<T> setting, T value) {
        return with(settings.with(setting, value));
    }

    /** Which built-in set this is, unless it is a table or a formula of the user's. */
    public Optional<BuiltInData> builtIn() {
        boolean own = settings.has(TABLE) || (settings.has(FORMULA) && !settings.has(NAME));
        return own ? Optional.empty() : Optional.of(settings.get(NAME));
    }

    public Glossary glossary() {
        return builtIn().isPresent() ? Glossary.BUILT_IN : Glossary.NONE;
    }

    /** The table that the rows come from, unless they are made up. */
    public Optional<Table> table() {
        return settings.has(TABLE)
                ? Optional.of(settings.get(TABLE))
                : builtIn().filter(BuiltInData::isMeasured).map(BuiltInData::table);
    }

    /** The formula behind the rows, if there is one. */
    public Optional<Curve> curve() {
        return complete().has(FORMULA) ? Optional.of(new Curve(get(FORMULA))) : Optional.empty();
    }

    /** The mean squared error that a formula's noise alone costs, in the units of the loss. */
    public OptionalDouble noiseFloor(int seed) {
        double scale = dataset(seed).target().deviation();
        if (curve().isEmpty() || get(NOISE) == 0 || scale == 0) return OptionalDouble.empty();
        return OptionalDouble.of(get(NOISE) * get(NOISE) / (scale * scale));
    }

    /** The same rows, scaled alike, but at most {@link Dataset#SAMPLE} of each split. */
    public DataSource sampled() {
        return new DataSource(settings, this);
    }

    /** Rows that were made before come at once, even while those of another seed are being made. */
    public Dataset dataset(int seed) {
        return known(seed).orElseGet(() -> make(seed));
    }

    private Optional<Dataset> known(int seed) {
        return Optional.ofNullable(made.get(seed)).map(SoftReference::get);
    }

    /** Every runner asks for the same rows, and a large table should be encoded only once. */
    private synchronized Dataset make(int seed) {
        Dataset rows = known(seed)
                .orElseGet(
                        () -> whole == null ? encode(seed) : whole.dataset(seed).sampled());
        made.put(seed, new SoftReference<>(rows));
        return rows;
    }

    private Dataset encode(int seed) {
        Settings all = complete();
        return Encoder.encode(
                table().map(table -> TableRows.of(table, all, seed)).orElseGet(() -> RawData.generate(all, seed)),
                all,
                seed,
                glossary());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof DataSource source
                        && settings.equals(source.settings)
                        && Objects.equals(whole, source.whole));
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }
}
