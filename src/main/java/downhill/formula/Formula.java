package downhill.formula;

import downhill.autograd.Tensor;
import downhill.setting.Kind;
import downhill.setting.Mapped;
import downhill.setting.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** A typed expression, parsed. Its terms are in postfix order, so that working it out needs no recursion. */
public record Formula(String text, List<Term> terms) {
    public static final int LONGEST = 10_000;

    public sealed interface Term {}

    record Constant(double value) implements Term {}

    record Variable(String name) implements Term {}

    record Call(Operation operation) implements Term {}

    /** Throws a {@link FormulaException} that points at the first fault. */
    public static Formula parse(String text, List<String> variables) {
        return new Formula(text, new Parser(text, variables).parse());
    }

    /** Formulas in these variables, as a setting's kind. */
    public static Kind<Formula> kind(List<String> variables) {
        return new Mapped<>(new Words(LONGEST), text -> parse(text, variables), Formula::text);
    }

    /** The formula as an autograd graph over the given tensors. */
    public Tensor graph(Function<String, Tensor> variable) {
        return fold(Tensor::constant, variable, Operation::apply);
    }

    /** Roughly how many additions it is worth. */
    public long cost() {
        return terms.stream()
                .mapToLong(term -> term instanceof Call call ? call.operation().cost() : 0)
                .sum();
    }

    /** Works the formula out from the inside, with any meaning for its numbers, variables and operations. */
    public <T> T fold(DoubleFunction<T> number, Function<String, T> variable, BiFunction<Operation, List<T>, T> call) {
        List<T> stack = new ArrayList<>();
        for (Term term : terms) {
            switch (term) {
                case Constant(double value) -> stack.add(number.apply(value));
                case Variable(String name) -> stack.add(variable.apply(name));
                case Call called -> {
                    List<T> arguments =
                            stack.subList(stack.size() - called.operation().arity(), stack.size());
                    T result = call.apply(called.operation(), List.copyOf(arguments));
                    arguments.clear();
                    stack.add(result);
                }
            }
        }
        return stack.getFirst();
    }
}
