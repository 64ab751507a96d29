package downhill.backprop;

import downhill.autograd.Tensor;
import downhill.formula.Operation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;

/** How a node's value follows from earlier nodes: one operation or, in a folded graph, several. */
public sealed interface Rule {
    record Literal(double value) implements Rule {}

    record Source(int node) implements Rule {}

    record Call(Operation operation, List<Rule> parts) implements Rule {}

    /** The nodes that it reads, from left to right. One that is read twice is listed twice. */
    default List<Integer> sources() {
        return switch (this) {
            case Literal _ -> List.of();
            case Source(int node) -> List.of(node);
            case Call call -> {
                List<Integer> sources = new ArrayList<>();
                for (Rule part : call.parts) sources.addAll(part.sources());
                yield sources;
            }
        };
    }

    /** The rule in the engine's operations, over one tensor for each of its sources. */
    default Tensor graph(Iterator<Tensor> sources) {
        return switch (this) {
            case Literal(double value) -> Tensor.constant(value);
            case Source _ -> sources.next();
            case Call call -> {
                List<Tensor> parts = new ArrayList<>();
                for (Rule part : call.parts) parts.add(part.graph(sources));
                yield call.operation.apply(parts);
            }
        };
    }

    /** The rule as people write it, with a name or a number in the place of each source. */
    default String written(IntFunction<String> source) {
        return RuleText.of(this, source).text();
    }
}
