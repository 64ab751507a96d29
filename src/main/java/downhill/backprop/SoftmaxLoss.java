package downhill.backprop;

import downhill.autograd.Activations;
import downhill.autograd.Tensor;
import downhill.formula.Definitions;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Cross-entropy on three logits, in the textbook's form and in the one that cannot overflow.
 *
 * @param target the right class, from 1
 */
public record SoftmaxLoss(List<Double> logits, int target) {
    public static final List<String> LOGITS = List.of("z1", "z2", "z3");

    public enum Form {
        NAIVE,
        LOG_SUM_EXP
    }

    /** The largest logit is subtracted as a plain number, as the engine does it: the loss does not depend on it. */
    Definitions expression(Form form) {
        double largest = Collections.max(logits);
        String size = BigDecimal.valueOf(Math.abs(largest))
                .round(MathContext.DECIMAL64)
                .stripTrailingZeros()
                .toPlainString();
        String less = form == Form.NAIVE ? "" : (largest < 0 ? " + " : " - ") + size;
        String loss = form == Form.NAIVE ? "p%2$d = e%2$d/s\nL = -log(p%2$d)" : "L = log(s) - (z%2$d%1$s)";
        return Definitions.parse(String.format(
                Locale.ROOT,
                "e1 = exp(z1%1$s)\ne2 = exp(z2%1$s)\ne3 = exp(z3%1$s)\ns = e1 + e2 + e3\n" + loss,
                less,
                target));
    }

    public double loss(Form form) {
        Circuit circuit = Circuit.of(expression(form), true);
        return new Passes(circuit, name -> logits.get(LOGITS.indexOf(name))).value(circuit.result());
    }

    public double[] probabilities() {
        return Activations.softmax(
                        Tensor.variable(logits.stream().mapToDouble(z -> z).toArray()))
                .values();
    }
}
