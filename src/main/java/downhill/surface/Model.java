package downhill.surface;

import downhill.formula.Formula;
import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/** How a surface's loss is made. Each way comes down to a formula in x and y, and in u and v if there are samples. */
public enum Model {
    /** The formula as typed. */
    FORMULA,
    /** A bowl with curvatures 1 and {@code condition}, turned by {@code rotation}. */
    QUADRATIC,
    /** Each sample (u, v) moves the typed formula: its loss is f(x − u, y − v). */
    SHIFTED,
    /** The squared error of the line v = x + yu. */
    LINE,
    /** The cross-entropy of the probability sigmoid(x + yu) against the class v, which is 0 or 1. */
    LOGISTIC;

    private static final List<String> VARIABLES = List.of("x", "y", "u", "v");

    public boolean hasSamples() {
        return this == SHIFTED || isFit();
    }

    /** Whether x and y are the bias and the weight of a curve through the samples. */
    public boolean isFit() {
        return this == LINE || this == LOGISTIC;
    }

    /** The settings that have an effect under this model alone, or under some others too. */
    public List<Setting<?>> settings() {
        return switch (this) {
            case FORMULA -> List.of(Surface.FORMULA);
            case QUADRATIC -> List.of(Surface.CONDITION, Surface.ROTATION);
            case SHIFTED -> List.of(Surface.FORMULA, Surface.SAMPLES, Surface.TEST_SAMPLES, Surface.SHIFT);
            case LINE, LOGISTIC -> List.of(Surface.SAMPLES, Surface.TEST_SAMPLES, Surface.STANDARDIZE);
        };
    }

    Formula formula(Settings settings) {
        Formula typed = settings.get(Surface.FORMULA);
        return switch (this) {
            case FORMULA -> typed;
            case QUADRATIC -> bowl(settings.get(Surface.CONDITION), Math.toRadians(settings.get(Surface.ROTATION)));
            case SHIFTED ->
                Formula.parse(
                        typed.text()
                                .replaceAll("(?i)(?<![a-z])x(?![a-z])", "(x - u)")
                                .replaceAll("(?i)(?<![a-z])y(?![a-z])", "(y - v)"),
                        VARIABLES);
            case LINE -> Formula.parse("(x + y*u - v)^2", VARIABLES);
            case LOGISTIC -> Formula.parse("softplus(x + y*u) - v*(x + y*u)", VARIABLES);
        };
    }

    private static Formula bowl(double condition, double angle) {
        String cos = "(" + Double.toString(StrictMath.cos(angle)) + ")";
        String sin = "(" + Double.toString(StrictMath.sin(angle)) + ")";
        return Formula.parse(
                "((%1$s*x + %2$s*y)^2 + %3$s*(%1$s*y - %2$s*x)^2)/2".formatted(cos, sin, Double.toString(condition)),
                VARIABLES);
    }
}
