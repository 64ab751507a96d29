package downhill.formula;

import downhill.autograd.Activations;
import downhill.autograd.Functions;
import downhill.autograd.Tensor;
import downhill.setting.Choice;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What a formula can do. A function is typed by its name in lower case. */
public enum Operation {
    ADD((a, b) -> a.plus(b)),
    SUBTRACT((a, b) -> a.minus(b)),
    MULTIPLY((a, b) -> a.times(b)),
    DIVIDE((a, b) -> a.over(b)),
    POWER((a, b) -> a.pow(b)),
    NEGATE(Tensor::negate),
    SIN(Functions::sin),
    COS(Functions::cos),
    TAN(Functions::tan),
    EXP(Functions::exp),
    LOG(Functions::log),
    SQRT(Functions::sqrt),
    ABS(Functions::abs),
    TANH(Activations::tanh),
    SIGMOID(Activations::sigmoid),
    RELU(Activations::relu),
    SOFTPLUS(Activations::softplus),
    MIN(Functions::min),
    MAX(Functions::max);

    public static final Choice<Operation> FUNCTIONS =
            Choice.of(EnumSet.range(SIN, MAX).toArray(Operation[]::new));

    private final int arity;

    @SuppressWarnings("ImmutableEnumChecker") // A function without state.
    private final Function<List<Tensor>, Tensor> graph;

    Operation(UnaryOperator<Tensor> function) {
        arity = 1;
        graph = arguments -> function.apply(arguments.get(0));
    }

    Operation(BinaryOperator<Tensor> function) {
        arity = 2;
        graph = arguments -> function.apply(arguments.get(0), arguments.get(1));
    }

    int arity() {
        return arity;
    }

    /** In additions. The dear ones are worked out one number at a time. */
    int cost() {
        return switch (this) {
            case SIN, COS, TAN, LOG, SOFTPLUS -> 40;
            case EXP, TANH, SIGMOID -> 4;
            default -> 1;
        };
    }

    public Tensor apply(List<Tensor> arguments) {
        return graph.apply(arguments);
    }
}
