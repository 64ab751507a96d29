package downhill.autograd;

import static downhill.autograd.Exponential.C1;
import static downhill.autograd.Exponential.C2;
import static downhill.autograd.Exponential.C3;
import static downhill.autograd.Exponential.C4;
import static downhill.autograd.Exponential.C5;
import static downhill.autograd.Exponential.C6;
import static downhill.autograd.Exponential.LN2_HIGH;
import static downhill.autograd.Exponential.LN2_LOW;
import static downhill.autograd.Exponential.LOG2_E;
import static downhill.autograd.Exponential.ROUNDER;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API. No method passes a vector to another, since that could put it on the heap. */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    @Override
    public Tensor.Forward product(Tensor a, Tensor b, double[] bias) {
        return new TiledProduct(a, b, bias);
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
        double factor = tanh ? 2 : 1;
        int i = from;
        for (; i <= out.length - LANES; i += LANES) {
            DoubleVector x = DoubleVector.fromArray(SPECIES, in, i).mul(factor);
            if (x.abs().compare(VectorOperators.GT, Exponential.SAFE).anyTrue()) break;
            DoubleVector rounded = x.mul(LOG2_E).add(ROUNDER);
            DoubleVector k = rounded.sub(ROUNDER);
            DoubleVector power = rounded.reinterpretAsLongs()
                    .lanewise(VectorOperators.LSHL, 52)
                    .reinterpretAsDoubles();
            DoubleVector r = x.sub(k.mul(LN2_HIGH)).sub(k.mul(LN2_LOW));
            DoubleVector square = r.mul(r);
            DoubleVector even =
                    square.mul(C6).add(C4).mul(square).add(C2).mul(square).add(1.0);
            DoubleVector odd = square.mul(C5).add(C3).mul(square).add(C1).mul(r);
            if (tanh) {
                DoubleVector below = power.sub(1.0);
                DoubleVector above = power.add(1.0);
                below.mul(even)
                        .add(above.mul(odd))
                        .div(above.mul(even).add(below.mul(odd)))
                        .intoArray(out, i);
            } else {
                odd.add(odd).div(even.sub(odd)).add(1.0).mul(power).intoArray(out, i);
            }
        }
        return i;
    }

    @Override
    public void gate(double[] x, double[] condition, double[] out) {
        int i = 0;
        for (; i <= out.length - LANES; i += LANES) {
            VectorMask<Double> shut =
                    DoubleVector.fromArray(SPECIES, condition, i).compare(VectorOperators.LE, 0.0);
            DoubleVector.fromArray(SPECIES, x, i).blend(0.0, shut).intoArray(out, i);
        }
        for (; i < out.length; i++) out[i] = PortableKernels.gate(x[i], condition[i]);
    }
}
