package downhill.autograd;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reverse-mode differentiation: the chain rule, applied from the output back to the inputs. */
final class Backward {
    private Backward() {}

    static List<Tensor> gradients(Tensor output, List<Tensor> inputs) {
        List<Tensor> order = Plan.inputsFirst(List.of(output));
        Set<Tensor> wanted = dependingOn(inputs, order);
        Map<Tensor, Tensor> gradients = new HashMap<>();
        gradients.put(output, Tensor.filled(output.rows(), output.columns(), 1));
        for (int i = order.size() - 1; i >= 0; i--) {
            Tensor node = order.get(i);
            Tensor g = gradients.get(node);
            for (Tensor.Edge edge : node.edges()) {
                Tensor.Pullback pullback = edge.pullback();
                if (g != null && pullback != null && wanted.contains(edge.input())) {
                    // A tensor that is used twice gets a share from each use, and the shares add up.
                    gradients.merge(edge.input(), pullback.apply(g, node), Tensor::plus);
                }
            }
        }
        return inputs.stream()
                .map(input -> gradients.computeIfAbsent(input, _ -> Tensor.filled(input.rows(), input.columns(), 0)))
                .toList();
    }

    private static Set<Tensor> dependingOn(List<Tensor> inputs, List<Tensor> order) {
        Set<Tensor> dependents = new HashSet<>(inputs);
        for (Tensor node : order) {
            for (Tensor.Edge edge : node.edges()) {
                if (dependents.contains(edge.input())) {
                    dependents.add(node);
                }
            }
        }
        return dependents;
    }
}
