package downhill.network;

/**
 * Where a parameter sits in a network.
 *
 * @param from the unit whose value it weighs, or {@link #BIAS}
 */
public record Link(int layer, int to, int from) {
    public static final int BIAS = -1;

    public static Link at(Mlp mlp, int index) {
        int layer = 0;
        while (index >= mlp.offset(layer + 1)) layer++;
        if (index >= mlp.biasIndex(layer, 0)) return new Link(layer, index - mlp.biasIndex(layer, 0), BIAS);
        int place = index - mlp.offset(layer);
        return new Link(
                layer, place / mlp.widths().get(layer), place % mlp.widths().get(layer));
    }

    public boolean isBias() {
        return from == BIAS;
    }

    public int index(Mlp mlp) {
        return isBias() ? mlp.biasIndex(layer, to) : mlp.weightIndex(layer, to, from);
    }

    /** The nearest link that this network has. */
    public Link within(Mlp mlp) {
        int kept = Math.max(0, Math.min(layer, mlp.layers() - 1));
        return new Link(
                kept,
                Math.max(0, Math.min(to, mlp.widths().get(kept + 1) - 1)),
                Math.max(BIAS, Math.min(from, mlp.widths().get(kept) - 1)));
    }
}
