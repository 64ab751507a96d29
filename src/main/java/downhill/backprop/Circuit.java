package downhill.backprop;

import downhill.formula.Definitions;
import downhill.formula.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The shape of an expression's graph, without numbers.
 *
 * @param gates the nodes, each after its sources; the last is the result
 * @param wires the edges, in the order in which the backward pass takes them
 */
public record Circuit(List<Gate> gates, List<Wire> wires) {
    /** A node. An input has no rule. */
    public record Gate(String name, Optional<Rule> rule) {
        public boolean isInput() {
            return rule.isEmpty();
        }

        public List<Integer> sources() {
            return rule.map(Rule::sources).orElse(List.of());
        }

        /** The name with its last digits lowered: w12 is w₁₂. */
        public String label() {
            char[] letters = name.toCharArray();
            for (int i = letters.length - 1; letters[i] >= '0' && letters[i] <= '9'; i--) {
                letters[i] = (char) (letters[i] - '0' + '₀');
            }
            return new String(letters);
        }
    }

    /** An edge into the source number {@code port} of the node {@code to}. */
    public record Wire(int from, int to, int port) {}

    /** Folded, each line is one node; otherwise each operation is. */
    public static Circuit of(Definitions expression, boolean folded) {
        List<Gate> gates = new Builder(expression, folded).build();
        List<Wire> wires = new ArrayList<>();
        for (int to = gates.size() - 1; to >= 0; to--) {
            List<Integer> sources = gates.get(to).sources();
            for (int port = 0; port < sources.size(); port++) wires.add(new Wire(sources.get(port), to, port));
        }
        return new Circuit(gates, List.copyOf(wires));
    }

    public int size() {
        return gates.size();
    }

    public int result() {
        return size() - 1;
    }

    public String label(int node) {
        return gates.get(node).label();
    }

    /** A node's rule in the names of its sources; empty for an input. */
    public String rule(int node) {
        return gates.get(node).rule.map(rule -> rule.written(this::label)).orElse("");
    }

    public List<Integer> inputs() {
        return nodes(true);
    }

    /** The nodes that the forward pass works out, in order. */
    public List<Integer> computed() {
        return nodes(false);
    }

    private List<Integer> nodes(boolean inputs) {
        return IntStream.range(0, size())
                .filter(node -> gates.get(node).isInput() == inputs)
                .boxed()
                .toList();
    }

    private static final class Builder {
        private final Definitions expression;
        private final boolean folded;
        private final List<Gate> gates = new ArrayList<>();
        private final Map<String, Rule> named = new HashMap<>();
        private int unnamed;

        Builder(Definitions expression, boolean folded) {
            this.expression = expression;
            this.folded = folded;
        }

        List<Gate> build() {
            for (Definitions.Line line : expression.lines()) {
                Rule rule = line.formula().fold(Rule.Literal::new, this::read, this::call);
                String name = expression.spellings().get(line.name());
                if (name == null) name = expression.spellings().containsKey("l") ? freshName() : "L";
                named.put(line.name(), add(name, Optional.of(rule)));
            }
            return List.copyOf(gates);
        }

        private Rule read(String name) {
            return named.computeIfAbsent(
                    name, _ -> add(expression.spellings().getOrDefault(name, name), Optional.empty()));
        }

        private Rule call(Operation operation, List<Rule> parts) {
            return new Rule.Call(
                    operation, folded ? parts : parts.stream().map(this::asNode).toList());
        }

        /** What is made of numbers alone stays inside the rule that uses it. */
        private Rule asNode(Rule part) {
            return part instanceof Rule.Call && !part.sources().isEmpty() ? add(freshName(), Optional.of(part)) : part;
        }

        private String freshName() {
            do unnamed++;
            while (expression.spellings().containsKey("u" + unnamed));
            return "u" + unnamed;
        }

        private Rule add(String name, Optional<Rule> rule) {
            gates.add(new Gate(name, rule));
            return new Rule.Source(gates.size() - 1);
        }
    }
}
