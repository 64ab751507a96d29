package downhill.autograd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The operations behind some tensors, in order, ready to run again over the same buffers without allocating. */
public final class Plan {
    private final Tensor[] steps;

    private Plan(Tensor[] steps) {
        this.steps = steps;
    }

    public static Plan of(Tensor... outputs) {
        return of(List.of(outputs));
    }

    public static Plan of(List<Tensor> outputs) {
        return new Plan(inputsFirst(outputs).stream()
                .filter(node -> !node.isConstant() && !node.edges().isEmpty())
                .toArray(Tensor[]::new));
    }

    /** Brings the outputs up to date with the current values of the variables. */
    public void replay() {
        for (Tensor step : steps) {
            step.forward.into(step.values);
        }
    }

    /** Every tensor behind the outputs, each after its inputs. */
    public static List<Tensor> inputsFirst(List<Tensor> outputs) {
        record Visit(Tensor node, Iterator<Tensor.Edge> edges) {}
        List<Tensor> order = new ArrayList<>();
        Set<Tensor> seen = new HashSet<>();
        // Our own stack, because a long chain of operations would overflow the thread's.
        Deque<Visit> path = new ArrayDeque<>();
        for (Tensor output : outputs) {
            if (seen.add(output)) {
                path.push(new Visit(output, output.edges().iterator()));
            }
            while (!path.isEmpty()) {
                Iterator<Tensor.Edge> edges = path.element().edges();
                if (edges.hasNext()) {
                    Tensor input = edges.next().input();
                    if (seen.add(input)) {
                        path.push(new Visit(input, input.edges().iterator()));
                    }
                } else {
                    order.add(path.pop().node());
                }
            }
        }
        return order;
    }
}
