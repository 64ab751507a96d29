package downhill.random;

/**
 * A stream of random numbers fixed by a seed, a purpose and an index such as the step, so that any step can be
 * replayed without those before it. It is SplitMix64 (Steele, Lea and Flood, 2014), written out because the JDK does
 * not promise to keep its generators' numbers.
 */
public final class Draws {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private final long key;
    private long state;

    @SuppressWarnings("EnumOrdinal") // Purpose promises to keep its order.
    public Draws(long seed, Purpose purpose) {
        key = mix(mix(seed + GOLDEN_GAMMA) + purpose.ordinal());
        at(0);
    }

    /** Moves to the start of the stream with this index. */
    public Draws at(long index) {
        state = mix(key + index * GOLDEN_GAMMA);
        return this;
    }

    public long next() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** In [0, 1). */
    public double uniform() {
        return (double) (next() >>> 11) * 0x1p-53;
    }

    public double uniform(double low, double high) {
        return low + (high - low) * uniform();
    }

    /** A whole number from 0 to bound − 1. */
    public int below(int bound) {
        return (int) (uniform() * bound);
    }

    /** Mean 0 and deviation 1, by Marsaglia's polar method. */
    public double normal() {
        while (true) {
            double u = uniform(-1, 1);
            double v = uniform(-1, 1);
            double square = u * u + v * v;
            if (square > 0 && square < 1) {
                return u * Math.sqrt(-2 * StrictMath.log(square) / square);
            }
        }
    }

    /** Fills the array with 0, 1, 2 … in random order. */
    public void permutation(int[] order) {
        for (int i = 0; i < order.length; i++) {
            int j = below(i + 1);
            order[i] = order[j];
            order[j] = i;
        }
    }

    private static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
