package downhill.backprop;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How far the passes have been stepped. Step 0 shows the inputs. Then come one step for each computed node, one for the
 * result's own gradient, one for each wire, and one that sums up.
 */
public final class Walk {
    public enum Phase {
        INPUTS,
        FORWARD,
        TURN,
        BACKWARD,
        DONE
    }

    private final Circuit circuit;
    private final List<Integer> computed;
    private final int step;

    /** A step beyond the last counts as the last. */
    public Walk(Circuit circuit, int step) {
        this.circuit = circuit;
        computed = circuit.computed();
        this.step = Math.min(step, lastStep());
    }

    public int step() {
        return step;
    }

    public int lastStep() {
        return turn() + circuit.wires().size() + 1;
    }

    private int turn() {
        return computed.size() + 1;
    }

    public Phase phase() {
        if (step == 0) return Phase.INPUTS;
        if (step == lastStep()) return Phase.DONE;
        return step < turn() ? Phase.FORWARD : step == turn() ? Phase.TURN : Phase.BACKWARD;
    }

    /** The wire that this step goes back along, or −1. */
    public int wire() {
        return phase() == Phase.BACKWARD ? step - turn() - 1 : -1;
    }

    /** The node that this step gives a value or a gradient, or −1. */
    public int node() {
        return switch (phase()) {
            case FORWARD -> computed.get(step - 1);
            case TURN -> circuit.result();
            case BACKWARD -> circuit.wires().get(wire()).from();
            case INPUTS, DONE -> -1;
        };
    }

    public boolean hasValue(int node) {
        return Collections.binarySearch(computed, node) < step;
    }

    public boolean hasCrossed(int wire) {
        return step > turn() + wire;
    }

    /** The wires along which a node has had a share of its gradient so far. */
    public List<Integer> arrived(int node) {
        return leaving(node).filter(this::hasCrossed).boxed().toList();
    }

    /** Whether all of a node's gradient has arrived. */
    public boolean hasGradient(int node) {
        return step >= turn() && leaving(node).allMatch(this::hasCrossed);
    }

    /** The engine's gradient once it is whole, and until then the sum of the shares that have arrived. */
    public double gradientSoFar(Passes passes, int node) {
        return hasGradient(node)
                ? passes.gradient(node)
                : arrived(node).stream().mapToDouble(passes::share).sum();
    }

    /** The step that works a node out or, once the backward pass has begun, that first sends its gradient on. */
    public int stepOf(int node) {
        if (step < turn()) return computed.indexOf(node) + 1;
        return turn()
                + 1
                + (int) circuit.wires().stream()
                        .filter(wire -> wire.to() > node)
                        .count();
    }

    private IntStream leaving(int node) {
        return IntStream.range(0, circuit.wires().size())
                .filter(wire -> circuit.wires().get(wire).from() == node);
    }
}
