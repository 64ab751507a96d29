package downhill.surface;

import downhill.data.Batches;
import downhill.formula.Formula;
import downhill.optimizer.Objective;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Problem;
import downhill.optimizer.Vectors;
import downhill.setting.Group;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Words;
import downhill.text.Numbers;
import java.util.List;
import java.util.stream.IntStream;

/** The problem of finding the lowest point of a loss over two parameters. */
public record Surface(Settings settings) implements Problem {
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

    public static final Group GROUP = Group.of(NAME, FORMULA, X, Y, START, NOISE);

    public Surface {
        Position corner =
                new Position(settings.get(X).at(0.125), settings.get(Y).at(0.875));
        settings = settings.orElse(START, () -> corner);
    }

    public <T> Surface with(Setting<T> setting, T value) {
        return new Surface(settings.with(setting, value));
    }

    public Landscape landscape() {
        return new FormulaLandscape(settings.get(FORMULA));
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
        return new SurfaceObjective(this, seed);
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
        return Numbers.rounded(Math.min(rate, 1e100), 2);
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
