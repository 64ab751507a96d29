package downhill.autograd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. A vector stays in a register only if the JIT knows its exact class, and on the heap it
 * is twenty times slower. So each comes from a constant or through a cast, and none is passed to a method of ours.
 */
final class VectorKernels implements Kernels {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();
    private static final Class<? extends DoubleVector> DOUBLES =
            SPECIES.vectorType().asSubclass(DoubleVector.class);
    private static final Class<? extends LongVector> LONGS =
            SPECIES.withLanes(long.class).vectorType().asSubclass(LongVector.class);

    static final DoubleVector ZERO = all(0);

    // As vectors, because with a broadcast for each the JIT runs out of room to inline, and allocates.
    private static final DoubleVector ONE = all(1);
    private static final DoubleVector TWO = all(2);
    private static final DoubleVector LOG2_E = all(Exponential.LOG2_E);
    private static final DoubleVector LN2_HIGH = all(Exponential.LN2_HIGH);
    private static final DoubleVector LN2_LOW = all(Exponential.LN2_LOW);
    private static final DoubleVector ROUNDER = all(Exponential.ROUNDER);
    private static final DoubleVector SAFE = all(Exponential.SAFE);
    private static final DoubleVector C1 = all(Exponential.C1);
    private static final DoubleVector C2 = all(Exponential.C2);
    private static final DoubleVector C3 = all(Exponential.C3);
    private static final DoubleVector C4 = all(Exponential.C4);
    private static final DoubleVector C5 = all(Exponential.C5);
    private static final DoubleVector C6 = all(Exponential.C6);

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }

    /** Without the cast the JIT guesses the class from earlier calls, and whether it can depends on what ran first. */
    static DoubleVector load(double[] x, int at) {
        return DOUBLES.cast(DoubleVector.fromArray(SPECIES, x, at));
    }

    @Override
    public Tensor.Forward product(Factor a, Factor b, double[] bias) {
        return TiledProduct.fits(a, b) ? new TiledProduct(a, b, bias) : new ThinProduct(a, b, bias);
    }

    @Override
    public void exp(double[] x, double[] out) {
        exponential(x, out, false);
    }

    @Override
    public void tanh(double[] x, double[] out) {
        exponential(x, out, true);
    }

    private static void exponential(double[] x, double[] out, boolean tanh) {
        for (int i = 0; i < out.length; ) {
            i = wholeVectors(x, out, i, tanh);
            for (int end = Math.min(out.length, i + LANES); i < end; i++) {
                out[i] = tanh ? Exponential.tanh(x[i]) : Exponential.exp(x[i]);
            }
        }
    }

    /**
     * {@link Exponential#exp} or {@link Exponential#tanh}, operation for operation. Returns where it stopped: at the
     * last whole vector, or at one with a value so large that it needs the scalar code's care.
     */
    private static int wholeVectors(double[] in, double[] out, int from, boolean tanh) {
        DoubleVector factor = tanh ? TWO : ONE;
        int i = from;
        for (; i <= out.length - LANES; i += LANES) {
            DoubleVector x = load(in, i).mul(factor);
            if (x.abs().compare(VectorOperators.GT, SAFE).anyTrue()) break;
            DoubleVector rounded = x.mul(LOG2_E).add(ROUNDER);
            DoubleVector k = rounded.sub(ROUNDER);
            LongVector exponent = LONGS.cast(rounded.reinterpretAsLongs()).lanewise(VectorOperators.LSHL, 52);
            DoubleVector power = DOUBLES.cast(exponent.reinterpretAsDoubles());
            DoubleVector r = x.sub(k.mul(LN2_HIGH)).sub(k.mul(LN2_LOW));
            DoubleVector square = r.mul(r);
            DoubleVector even =
                    square.mul(C6).add(C4).mul(square).add(C2).mul(square).add(ONE);
            DoubleVector odd = square.mul(C5).add(C3).mul(square).add(C1).mul(r);
            if (tanh) {
                DoubleVector below = power.sub(ONE);
                DoubleVector above = power.add(ONE);
                below.mul(even)
                        .add(above.mul(odd))
                        .div(above.mul(even).add(below.mul(odd)))
                        .intoArray(out, i);
            } else {
                odd.add(odd).div(even.sub(odd)).add(ONE).mul(power).intoArray(out, i);
            }
        }
        return i;
    }

    @Override
    public void gate(double[] x, double[] condition, double[] out) {
        int i = 0;
        for (; i <= out.length - LANES; i += LANES) {
            VectorMask<Double> shut = load(condition, i).compare(VectorOperators.LE, 0.0);
            load(x, i).blend(0.0, shut).intoArray(out, i);
        }
        for (; i < out.length; i++) out[i] = PortableKernels.gate(x[i], condition[i]);
    }

    /** A sum is finite only if all its terms are, so one test clears two vectors. */
    @Override
    public boolean allFinite(double[] x) {
        int i = 0;
        for (; i <= x.length - 2 * LANES; i += 2 * LANES) {
            DoubleVector sum = load(x, i).add(load(x, i + LANES));
            if (!sum.abs().compare(VectorOperators.LE, Double.MAX_VALUE).allTrue()) break;
        }
        return PortableKernels.allFinite(x, i);
    }
}
