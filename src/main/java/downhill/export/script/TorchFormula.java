package downhill.export.script;

import downhill.autograd.Tensor;
import downhill.formula.Formula;
import downhill.formula.Operation;
import downhill.setting.Choice;
import downhill.surface.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** A formula as PyTorch code. It is written from the parsed terms, so that nothing a user typed can become code. */
final class TorchFormula {
    private static final int SUM = 1;
    private static final int PRODUCT = 2;
    private static final int POWER = 3;
    private static final int ATOM = 4;
    private static final int LONGEST_PART = 70;

    /** @param constant its value, if no variable is in it */
    private record Code(String text, int binding, OptionalDouble constant) {
        static Code of(double value) {
            String text = value == Math.PI ? "math.pi" : Python.number(value).replaceFirst("\\.0$", "");
            return new Code(text, text.startsWith("-") ? PRODUCT : ATOM, OptionalDouble.of(value));
        }

        static Code varying(String text, int binding) {
            return new Code(text, binding, OptionalDouble.empty());
        }

        String within(int needed) {
            return binding >= needed ? text : "(" + text + ")";
        }

        String asTensor() {
            return constant.isPresent() ? "torch.tensor(" + Python.number(constant.getAsDouble()) + ")" : text;
        }
    }

    private final List<String> lines = new ArrayList<>();
    private final Template template;

    private TorchFormula(Template template) {
        this.template = template;
    }

    /** The lines of a function that returns the formula's value, or its mean. */
    static List<String> body(Formula formula, boolean mean, Template template) {
        TorchFormula writer = new TorchFormula(template);
        Code code = formula.fold(Code::of, name -> Code.varying(name, ATOM), writer::call);
        // PyTorch refuses to differentiate what does not depend on the point.
        boolean moves = formula.fold(_ -> false, Surface.VARIABLES::contains, (_, parts) -> parts.contains(true));
        if (!moves) code = Code.varying(code.text + " + 0 * x", SUM);
        writer.lines.add("return " + (mean ? "torch.mean(" + code.text + ")" : code.text));
        return writer.lines;
    }

    private Code call(Operation operation, List<Code> parts) {
        if (parts.stream().allMatch(part -> part.constant.isPresent())) {
            // Python's own arithmetic would raise an error at 1/0, and turn complex at (-1)^0.5.
            return Code.of(operation
                    .apply(parts.stream()
                            .map(part -> Tensor.constant(part.constant.getAsDouble()))
                            .toList())
                    .value());
        }
        Code a = shortened(parts.get(0));
        Code b = parts.size() == 2 ? shortened(parts.get(1)) : a;
        return switch (operation) {
            case ADD -> Code.varying(a.text + " + " + b.within(PRODUCT), SUM);
            case SUBTRACT -> Code.varying(a.text + " - " + b.within(PRODUCT), SUM);
            case MULTIPLY -> Code.varying(a.within(PRODUCT) + " * " + b.within(POWER), PRODUCT);
            case DIVIDE -> Code.varying(a.within(PRODUCT) + " / " + b.within(POWER), PRODUCT);
            case NEGATE -> Code.varying("-" + a.within(POWER), PRODUCT);
            case POWER -> Code.varying(a.within(ATOM) + " ** " + b.within(ATOM), POWER);
            case MIN, MAX ->
                Code.varying(
                        "torch." + Choice.keyOf(operation) + "imum(" + a.asTensor() + ", " + b.asTensor() + ")", ATOM);
            case SOFTPLUS -> Code.varying("F." + template.need("softplus") + "(" + a.text + ")", ATOM);
            default -> Code.varying("torch." + Choice.keyOf(operation) + "(" + a.text + ")", ATOM);
        };
    }

    private Code shortened(Code code) {
        if (code.text.length() <= LONGEST_PART) return code;
        String name = "part" + (lines.size() + 1);
        lines.add(name + " = " + code.text);
        return Code.varying(name, ATOM);
    }
}
