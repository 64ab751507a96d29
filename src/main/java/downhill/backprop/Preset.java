package downhill.backprop;

import java.util.Map;

/** Where the expression comes from. */
public enum Preset {
    DOT("L = b1*b1 + b2*b2", Map.of("b1", 3.0, "b2", -2.0)),
    NEURON("z = w*x + b\na = sigmoid(z)\nL = (a - y)^2", Map.of("w", 0.8, "x", 1.5, "b", -0.5, "y", 0.0)),
    NETWORK(
            """
            z1 = w11*x1 + b1 + w12*x2
            z2 = w21*x1 + b2 + w22*x2
            h1 = tanh(z1)
            h2 = tanh(z2)
            a = v1*h1 + c + v2*h2
            L = (a - y)^2""",
            Map.ofEntries(
                    Map.entry("x1", 1.0),
                    Map.entry("x2", -0.5),
                    Map.entry("y", 1.0),
                    Map.entry("w11", 0.6),
                    Map.entry("w12", -0.4),
                    Map.entry("b1", 0.1),
                    Map.entry("w21", -0.3),
                    Map.entry("w22", 0.8),
                    Map.entry("b2", 0.2),
                    Map.entry("v1", 0.7),
                    Map.entry("v2", 0.5),
                    Map.entry("c", -0.1))),
    /** {@link SoftmaxLoss} writes its expression. */
    SOFTMAX("", Map.of("z1", 2.0, "z2", 1.0, "z3", -1.0)),
    /** An expression that was copied from the Surfaces screen. */
    SURFACE("", Map.of()),
    TYPED("", Map.of("x", 2.0, "y", -1.5));

    final String expression;

    @SuppressWarnings("ImmutableEnumChecker") // Made by Map.of.
    final Map<String, Double> inputs;

    Preset(String expression, Map<String, Double> inputs) {
        this.expression = expression;
        this.inputs = inputs;
    }
}
