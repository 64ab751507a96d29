package downhill.backprop;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Every number of one forward and one backward pass. Values and derivatives all come from the engine. */
public final class Passes {
    private final Circuit circuit;
    private final double[] values;
    private final double[] gradients;
    private final double[] locals;
    private final double[] differences;

    public Passes(Circuit circuit, ToDoubleFunction<String> input) {
        this.circuit = circuit;
        List<Tensor> nodes = new ArrayList<>();
        // Each node has a zero added to it, by which the finite difference moves that node alone.
        List<Tensor> nudges = new ArrayList<>();
        for (Circuit.Gate gate : circuit.gates()) {
            Tensor node = gate.rule()
                    .map(rule ->
                            rule.graph(gate.sources().stream().map(nodes::get).iterator()))
                    .orElseGet(() -> Tensor.variable(input.applyAsDouble(gate.name())));
            Tensor nudge = Tensor.variable(0);
            nudges.add(nudge);
            nodes.add(node.plus(nudge));
        }
        Tensor result = nodes.get(circuit.result());
        values = numbers(nodes).toArray();
        gradients = numbers(result.gradients(nodes)).toArray();
        locals = IntStream.iterate(circuit.result(), node -> node >= 0, node -> node - 1)
                .boxed()
                .flatMapToDouble(this::localDerivatives)
                .toArray();
        Plan plan = Plan.of(result);
        differences = IntStream.range(0, circuit.size())
                .mapToDouble(node -> centralDifference(plan, result, nudges.get(node), nudge(node)))
                .toArray();
    }

    private static DoubleStream numbers(List<Tensor> scalars) {
        return scalars.stream().mapToDouble(Tensor::value);
    }

    /** The node alone, differentiated by each of its sources. */
    private DoubleStream localDerivatives(int node) {
        Circuit.Gate gate = circuit.gates().get(node);
        List<Tensor> sources = gate.sources().stream()
                .map(source -> Tensor.variable(values[source]))
                .toList();
        return numbers(gate.rule()
                .map(rule -> rule.graph(sources.iterator()).gradients(sources))
                .orElse(List.of()));
    }

    /** In proportion to the value, so that a small probability is not pushed below zero. */
    private double nudge(int node) {
        double size = Math.abs(values[node]);
        return size == 0 ? 1e-6 : Math.min(1e-3 * size, 1e-6 * Math.max(1, size));
    }

    private static double centralDifference(Plan plan, Tensor result, Tensor nudge, double h) {
        nudge.set(h);
        plan.replay();
        double above = result.value();
        nudge.set(-h);
        plan.replay();
        nudge.set(0);
        return (above - result.value()) / (2 * h);
    }

    public Circuit circuit() {
        return circuit;
    }

    public double value(int node) {
        return values[node];
    }

    /** The derivative of the result by a node. */
    public double gradient(int node) {
        return gradients[node];
    }

    /** The derivative of a wire's end by its start. */
    public double local(int wire) {
        return locals[wire];
    }

    /** What a wire carries back: the upstream gradient times the local derivative. */
    public double share(int wire) {
        return gradient(circuit.wires().get(wire).to()) * local(wire);
    }

    public double finiteDifference(int node) {
        return differences[node];
    }

    /** To four digits, or to the rounding error of the difference where the gradient is next to nothing. */
    public boolean agrees(int node) {
        double rounding = 4 * Math.ulp(value(circuit.result())) / nudge(node) + 1e-9;
        return Math.abs(gradients[node] - differences[node]) <= 1e-4 * Math.abs(gradients[node]) + rounding
                && Double.isFinite(gradients[node]);
    }
}
