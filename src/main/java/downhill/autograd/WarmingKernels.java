package downhill.autograd;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * The vector kernels, with plain loops for exp and tanh until the JIT has compiled theirs. Before that they are far
 * slower than plain loops, and would hold up the first picture. The bits are the same, so the change is never seen.
 */
final class WarmingKernels implements Kernels {
    /** Compiling takes about half a second. It pays once this many values come within {@link #BUSY_NANOS}. */
    private static final long MANY_VALUES = 1_000_000;

    private static final long BUSY_NANOS = 150_000_000;

    /** Vectors gain nothing on shorter arrays, so those are not counted. */
    private static final int SHORTEST = 16;

    private static final int MOST_ROUNDS = 2000;
    private static final int CALLS_A_ROUND = 100;
    private static final long PAUSE_NANOS = 2_000_000;

    private final Kernels vector = new VectorKernels();
    private final Kernels portable = new PortableKernels();

    /** On x86 the JIT cannot keep a mask of two lanes in a register, and then plain loops are far faster. */
    private final Kernels masking = VectorKernels.LANES > 2 ? vector : portable;

    private long values;
    private long since = System.nanoTime();
    private boolean warming;
    private volatile boolean warm;

    @Override
    public Tensor.Forward product(Factor a, Factor b, double[] bias) {
        return vector.product(a, b, bias);
    }

    @Override
    public void exp(double[] x, double[] out) {
        fastestFor(out).exp(x, out);
    }

    @Override
    public void tanh(double[] x, double[] out) {
        fastestFor(out).tanh(x, out);
    }

    @Override
    public void gate(double[] x, double[] condition, double[] out) {
        masking.gate(x, condition, out);
    }

    @Override
    public boolean allFinite(double[] x) {
        return masking.allFinite(x);
    }

    private Kernels fastestFor(double[] out) {
        if (warm) return vector;
        if (out.length >= SHORTEST) count(out.length);
        return portable;
    }

    private synchronized void count(int more) {
        values += more;
        if (values < MANY_VALUES || warming) return;
        warming = System.nanoTime() - since < BUSY_NANOS;
        values = 0;
        since = System.nanoTime();
        if (!warming) return;
        Thread thread = new Thread(this::warmUp, "downhill-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Runs the vector code until it keeps up, which on a processor without vectors it never does. */
    private void warmUp() {
        double[] x = new double[41];
        Arrays.setAll(x, i -> i / 10.0 - 2);
        // The JIT leaves out a branch that it has not seen taken, and starts over when it is.
        x[x.length - 2] = 2 * Exponential.SAFE;
        for (int round = 0; round < MOST_ROUNDS && !warm; round++) {
            long plain = nanosOf(portable, x);
            warm = nanosOf(vector, x) < 2 * Math.min(plain, nanosOf(portable, x));
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    private static long nanosOf(Kernels kernels, double[] x) {
        double[] out = new double[x.length];
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_A_ROUND; call++) {
            kernels.exp(x, out);
            kernels.tanh(x, out);
        }
        return System.nanoTime() - start;
    }
}
