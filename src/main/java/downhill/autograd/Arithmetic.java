package downhill.autograd;

/** Elementwise arithmetic on tensors of one shape. Each operation has its own loop, so that the JIT vectorises it. */
final class Arithmetic {
    private static final int LARGEST_MULTIPLIED_POWER = 8;

    private Arithmetic() {}

    static Tensor add(Tensor a, Tensor b) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = a.values[i] + b.values[i];
        };
        return Tensor.elementwise("+", forward, a.pullback((g, _) -> g), b.pullback((g, _) -> g));
    }

    static Tensor subtract(Tensor a, Tensor b) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = a.values[i] - b.values[i];
        };
        return Tensor.elementwise("-", forward, a.pullback((g, _) -> g), b.pullback((g, _) -> g.negate()));
    }

    static Tensor multiply(Tensor a, Tensor b) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = a.values[i] * b.values[i];
        };
        return Tensor.elementwise("*", forward, a.pullback((g, _) -> g.times(b)), b.pullback((g, _) -> g.times(a)));
    }

    static Tensor divide(Tensor a, Tensor b) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = a.values[i] / b.values[i];
        };
        return Tensor.elementwise(
                "/",
                forward,
                a.pullback((g, _) -> g.over(b)),
                b.pullback((g, y) -> g.negate().times(y).over(b)));
    }

    static Tensor negate(Tensor x) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = -x.values[i];
        };
        return Tensor.elementwise("negate", forward, x.pullback((g, _) -> g.negate()));
    }

    static Tensor power(Tensor x, double n) {
        if (n == 0) return Tensor.filled(x.rows(), x.columns(), 1);
        if (n == 1) return x;
        Tensor.Pullback slope = (g, _) -> g.times(n).times(x.pow(n - 1));
        if (n != Math.rint(n) || n < 0 || n > LARGEST_MULTIPLIED_POWER) {
            return Functions.map("^", x, value -> StrictMath.pow(value, n), slope);
        }
        // Most powers in formulas are small and whole, and multiplying is fifty times faster than pow.
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = x.values[i] * x.values[i];
            for (int k = 2; k < n; k++) {
                for (int i = 0; i < out.length; i++) out[i] *= x.values[i];
            }
        };
        return Tensor.elementwise("^", forward, x.pullback(slope));
    }

    static Tensor power(Tensor a, Tensor b) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = StrictMath.pow(a.values[i], b.values[i]);
        };
        return Tensor.elementwise(
                "^",
                forward,
                a.pullback((g, _) -> g.times(b).times(a.pow(b.minus(1)))),
                b.pullback((g, y) -> g.times(y).times(Functions.log(oneForZero(a)))));
    }

    /** 0ᵇ does not change with b, but its slope 0ᵇ · ln 0 would be NaN; ln 1 gives the 0 that is wanted. */
    private static Tensor oneForZero(Tensor x) {
        return x.plus(Tensor.constant(1).minus(Functions.sign(x).pow(2)));
    }

    /** x where the condition is positive and 0 elsewhere, even where x is infinite. */
    static Tensor gate(Tensor x, Tensor condition) {
        return Tensor.elementwise(
                "gate",
                out -> Kernels.FASTEST.gate(x.values, condition.values, out),
                x.pullback((g, _) -> gate(g, condition)),
                condition.withoutGradient());
    }
}
