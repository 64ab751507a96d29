package downhill.autograd;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Elementwise functions, each beside its derivative. They use StrictMath, whose bits are the same everywhere. */
public final class Functions {
    private Functions() {}

    public static Tensor exp(Tensor x) {
        return Tensor.elementwise("exp", out -> Kernels.FASTEST.exp(x.values, out), x.pullback((g, y) -> g.times(y)));
    }

    public static Tensor log(Tensor x) {
        return map("log", x, Exponential::log, (g, _) -> g.over(x));
    }

    public static Tensor sqrt(Tensor x) {
        return map("sqrt", x, Math::sqrt, (g, y) -> g.over(y.times(2)));
    }

    public static Tensor sin(Tensor x) {
        return map("sin", x, StrictMath::sin, (g, _) -> g.times(cos(x)));
    }

    public static Tensor cos(Tensor x) {
        return map("cos", x, StrictMath::cos, (g, _) -> g.negate().times(sin(x)));
    }

    public static Tensor tan(Tensor x) {
        return map("tan", x, StrictMath::tan, (g, y) -> g.times(y.pow(2).plus(1)));
    }

    /** The slope at 0 is 0. */
    public static Tensor abs(Tensor x) {
        return map("abs", x, Math::abs, (g, _) -> g.times(sign(x)));
    }

    public static Tensor max(Tensor a, Tensor b) {
        return Shapes.broadcasting(a, b, (left, right) -> choose("max", left, right, Math::max, 1));
    }

    public static Tensor min(Tensor a, Tensor b) {
        return Shapes.broadcasting(a, b, (left, right) -> choose("min", left, right, Math::min, -1));
    }

    public static boolean allFinite(double[] values) {
        return Kernels.FASTEST.allFinite(values);
    }

    /** The gradient goes to the chosen side; a tie splits it evenly, as in PyTorch. */
    private static Tensor choose(String name, Tensor a, Tensor b, DoubleBinaryOperator pick, double direction) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = pick.applyAsDouble(a.values[i], b.values[i]);
        };
        return Tensor.elementwise(
                name,
                forward,
                a.pullback(
                        (g, _) -> g.times(sign(a.minus(b)).times(direction / 2).plus(0.5))),
                b.pullback(
                        (g, _) -> g.times(sign(b.minus(a)).times(direction / 2).plus(0.5))));
    }

    static Tensor sign(Tensor x) {
        return map("sign", x, Math::signum, null);
    }

    static Tensor map(String name, Tensor x, DoubleUnaryOperator function, Tensor.@Nullable Pullback pullback) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = function.applyAsDouble(x.values[i]);
        };
        return Tensor.elementwise(name, forward, new Tensor.Edge(x, pullback));
    }
}
