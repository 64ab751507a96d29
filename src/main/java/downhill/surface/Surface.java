package downhill.surface;

import downhill.data.Batches;
import downhill.formula.Formula;
import downhill.optimizer.Objective;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Problem;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Span;
import downhill.setting.Words;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The problem of finding the lowest point of a loss over two parameters. */
public record Surface(Settings settings) implements Problem {
    private static final int MOST_SAMPLES = 1000;

    public static final List<String> VARIABLES = List.of("x", "y");

    /** Which built-in surface this is, if any. */
    public static final Setting<String> NAME = new Setting<>("surface.name", new Words(100), "");

    public static final Setting<Formula> FORMULA =
            new Setting<>("surface.formula", Formula.kind(VARIABLES), Formula.parse("x^2 + y^2", VARIABLES));
    public static final Setting<Span> X = new Setting<>("surface.x", Span.KIND, new Span(-4, 4));
    public static final Setting<Span> Y = new Setting<>("surface.y", Span.KIND, new Span(-3, 3));
    public static final Setting<Position> START = new Setting<>("surface.start", Position.KIND, new Position(0, 0));
    public static final Setting<Double> NOISE =
            new Setting<>("surface.noise", Real.between(0, 1e100, Slide.linear(0, 2)), 0.0);

    public static final Setting<Model> MODEL = new Setting<>("surface.model", Choice.of(Model.values()), Model.FORMULA);
    public static final Setting<Double> CONDITION =
            new Setting<>("surface.condition", Real.between(1, 1e12, Slide.log(1, 100)), 10.0);
    public static final Setting<Double> ROTATION =
            new Setting<>("surface.rotation", Real.between(-360, 360, Slide.linear(0, 180)), 0.0);
    public static final Setting<List<Position>> SAMPLES =
            new Setting<>("surface.samples", new ListOf<>(Position.KIND, 0, MOST_SAMPLES), List.of());
    public static final Setting<List<Position>> TEST_SAMPLES =
            new Setting<>("surface.testSamples", SAMPLES.kind(), List.of());
    public static final Setting<Double> SHIFT =
            new Setting<>("surface.shift", Real.between(-1e100, 1e100, Slide.linear(0, 1)), 0.0);
    public static final Setting<Boolean> STANDARDIZE = new Setting<>("surface.standardize", new Flag(), false);

    public static final Group GROUP = Group.of(
            NAME, MODEL, FORMULA, X, Y, START, NOISE, CONDITION, ROTATION, SAMPLES, TEST_SAMPLES, SHIFT, STANDARDIZE);

    /** The unit vector along which {@link #SHIFT} moves the test samples. */
    private static final Position SHIFT_DIRECTION = new Position(0.8, 0.6);

    public Surface {
        Position corner =
                new Position(settings.get(X).at(0.125), settings.get(Y).at(0.875));
        settings = settings.orElse(START, () -> corner);
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public <T> Surface with(Setting<T> setting, T value) {
        return new Surface(settings.with(setting, value));
    }

    /** A surface of this formula, with this one's view, start and noise. Samples that shift a formula stay too. */
    public Surface typed(Formula formula) {
        Settings kept = model() == Model.SHIFTED
                ? settings
                : settings.without(MODEL, CONDITION, ROTATION, SAMPLES, TEST_SAMPLES, STANDARDIZE);
        return new Surface(kept.without(NAME).with(FORMULA, formula));
    }

    public Model model() {
        return get(MODEL);
    }

    /** The loss in x and y, or the loss of one sample (u, v) if there are samples. */
    public Formula formula() {
        return model().formula(settings);
    }

    /** Whether the loss depends on x alone, so that a curve shows all of it. */
    public boolean isProfile() {
        if (model() != Model.FORMULA && model() != Model.SHIFTED) return false;
        return !get(FORMULA).fold(_ -> false, name -> name.equals("y"), (_, parts) -> parts.contains(true));
    }

    /** The samples as the formula meets them: standardised or shifted, if the settings say so. */
    public List<Position> samples(Split split) {
        if (split == Split.VALIDATION || !model().hasSamples()) return List.of();
        boolean test = split == Split.TEST;
        boolean reused = model() == Model.SHIFTED && get(TEST_SAMPLES).isEmpty();
        Fit fit = Fit.of(this);
        return get(test && !reused ? TEST_SAMPLES : SAMPLES).stream()
                .map(sample ->
                        new Position(fit.input(sample.x()), sample.y()).plus(test ? get(SHIFT) : 0, SHIFT_DIRECTION))
                .toList();
    }

    /** The training loss. */
    public Landscape landscape() {
        return over(samples(Split.TRAIN));
    }

    public Landscape testLandscape() {
        return over(samples(Split.TEST));
    }

    /** Which samples a runner with this seed and batch size learns from at a step. */
    public List<Integer> batch(int seed, int size, int step) {
        if (!model().hasSamples()) return List.of();
        Batches batches = new Batches(seed, get(SAMPLES).size(), size, true);
        return Arrays.stream(batches.order(step), batches.from(step), batches.to(step))
                .boxed()
                .toList();
    }

    /** The loss over some of the training samples. */
    public Landscape landscape(List<Integer> batch) {
        return over(batch.stream().map(samples(Split.TRAIN)::get).toList());
    }

    private Landscape over(List<Position> samples) {
        return model().hasSamples() ? new SampledLandscape(formula(), samples) : new FormulaLandscape(formula());
    }

    /** The part of the plane that is first shown. A run may leave it. */
    public Region view() {
        return new Region(settings.get(X), settings.get(Y));
    }

    public Position start() {
        return settings.get(START);
    }

    @Override
    public Objective objective(int seed, Settings runner) {
        check();
        return new SurfaceObjective(this, runner.get(Batches.SIZE), 1, seed, 0);
    }

    private void check() {
        for (Model other : Model.values()) {
            for (Setting<?> setting : other.settings()) {
                if (!model().settings().contains(setting) && !get(setting).equals(setting.fallback())) {
                    throw new InputException("surface.notForModel", setting.key(), Choice.keyOf(model()))
                            .under("surface");
                }
            }
        }
        if (model().hasSamples() && get(SAMPLES).isEmpty())
            throw new InputException("surface.needsSamples").under("surface");
        if (model() == Model.LOGISTIC
                && Stream.of(SAMPLES, TEST_SAMPLES)
                        .flatMap(each -> get(each).stream())
                        .anyMatch(sample -> sample.y() != 0 && sample.y() != 1)) {
            throw new InputException("surface.needsClasses").under("surface");
        }
    }

    @Override
    public boolean hasTwoParameters() {
        return true;
    }

    /** Small enough to be stable on the steeper ground in view, and to take some dozens of steps across it. */
    @Override
    public double suitableRate(Optimizer optimizer) {
        Objective objective = objective(0, Settings.NONE);
        double[] safeRates = IntStream.range(0, 64)
                .mapToDouble(i -> safeRate(
                        objective, view().x().at((i % 8 + 0.4) / 8), view().y().at(((i >> 3) + 0.6) / 8)))
                .filter(rate -> rate > 0 && Double.isFinite(rate))
                .sorted()
                .toArray();
        double typical = safeRates.length == 0 ? 0.1 : safeRates[safeRates.length / 4];
        double atStart = safeRate(objective, start().x(), start().y());
        double rate = optimizer.suitableRate(atStart > 0 ? Math.min(typical, atStart) : typical, view().size() / 100);
        return Numbers.rounded(Math.min(rate, 1e97), 2);
    }

    private double safeRate(Objective objective, double x, double y) {
        double[] theta = {x, y};
        double curvature = Vectors.norm(objective.hessianTimes(theta, new double[] {1, 0}))
                + Vectors.norm(objective.hessianTimes(theta, new double[] {0, 1}));
        return Math.min(0.5 / curvature, view().size() / 30 / Vectors.norm(objective.gradient(theta)));
    }

    @Override
    public int usualBatch() {
        return Batches.FULL;
    }
}
