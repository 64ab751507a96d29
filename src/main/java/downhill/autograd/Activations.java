package downhill.autograd;

/** The non-linearities of a network, as {@code torch.nn} defines them by default. */
public final class Activations {
    private static final double LEAK = 0.01;
    private static final double SOFTPLUS_IS_LINEAR_ABOVE = 20;

    private Activations() {}

    public static Tensor tanh(Tensor x) {
        return Tensor.elementwise(
                "tanh", out -> Kernels.FASTEST.tanh(x.values, out), x.pullback(Activations::throughTanh));
    }

    /** g(1 − y²), as one operation because training spends much of its time here. */
    private static Tensor throughTanh(Tensor g, Tensor y) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = g.values[i] * (1 - y.values[i] * y.values[i]);
        };
        return Tensor.elementwise(
                "tanh'",
                forward,
                g.pullback((h, _) -> throughTanh(h, y)),
                y.pullback((h, _) -> h.times(g).times(y).times(-2)));
    }

    public static Tensor sigmoid(Tensor x) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = -x.values[i];
            Kernels.FASTEST.exp(out, out);
            for (int i = 0; i < out.length; i++) out[i] = 1 / (1 + out[i]);
        };
        return Tensor.elementwise(
                "sigmoid",
                forward,
                x.pullback((g, y) -> g.times(y).times(Tensor.constant(1).minus(y))));
    }

    /** 0 below −3, 1 above 3, and a straight line between. */
    public static Tensor hardSigmoid(Tensor x) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = Math.min(Math.max(x.values[i] + 3, 0), 6) / 6;
        };
        return Tensor.elementwise(
                "hard-sigmoid",
                forward,
                x.pullback((g, y) -> Arithmetic.gate(
                        g.times(1.0 / 6), y.times(Tensor.constant(1).minus(y)))));
    }

    /** The slope at 0 is 0. */
    public static Tensor relu(Tensor x) {
        return Tensor.elementwise(
                "relu", out -> Kernels.FASTEST.gate(x.values, x.values, out), x.pullback(Arithmetic::gate));
    }

    public static Tensor leakyRelu(Tensor x) {
        Tensor.Forward forward = out -> {
            for (int i = 0; i < out.length; i++) out[i] = Math.max(x.values[i], LEAK * x.values[i]);
        };
        return Tensor.elementwise(
                "leaky-relu",
                forward,
                x.pullback((g, _) -> Arithmetic.gate(g, x).times(1 - LEAK).plus(g.times(LEAK))));
    }

    /** ln(1 + eˣ). Where it is taken to be x, its slope is 1. */
    public static Tensor softplus(Tensor x) {
        return Functions.map(
                "softplus",
                x,
                value -> value > SOFTPLUS_IS_LINEAR_ABOVE ? value : StrictMath.log1p(Exponential.exp(value)),
                (g, _) -> {
                    Tensor curved = g.times(sigmoid(x));
                    return curved.plus(Arithmetic.gate(g.minus(curved), x.minus(SOFTPLUS_IS_LINEAR_ABOVE)));
                });
    }

    /** x · Φ(x), with the exact normal distribution Φ. */
    public static Tensor gelu(Tensor x) {
        return x.times(Functions.map(
                "normal-cdf",
                x,
                NormalDistribution::cumulative,
                (g, _) -> g.times(Functions.exp(x.pow(2).times(-0.5))).times(NormalDistribution.PEAK)));
    }

    /** Turns each column of logits into probabilities. */
    public static Tensor softmax(Tensor logits) {
        Tensor powers = Functions.exp(belowZero(logits));
        return powers.over(powers.columnSums());
    }

    /** The logarithm of {@link #softmax}, finite even where a probability rounds to 0. */
    public static Tensor logSoftmax(Tensor logits) {
        Tensor shifted = belowZero(logits);
        return shifted.minus(Functions.log(Functions.exp(shifted).columnSums()));
    }

    /** Shifts each column so that its largest logit is 0. Softmax ignores the shift, and exp cannot overflow. */
    private static Tensor belowZero(Tensor logits) {
        int columns = logits.columns();
        Tensor.Forward forward = out -> {
            System.arraycopy(logits.values, 0, out, 0, columns);
            for (int start = columns; start < logits.values.length; start += columns) {
                for (int j = 0; j < columns; j++) out[j] = Math.max(out[j], logits.values[start + j]);
            }
        };
        return logits.minus(Tensor.derived("largest", 1, columns, forward, logits.withoutGradient()));
    }
}
