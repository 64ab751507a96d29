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
        int i = 0;
        for (; i <= out.length - LANES; i += LANES) exponential(x, out, i, false);
        for (; i < out.length; i++) out[i] = Exponential.exp(x[i]);
    }

    @Override
    public void tanh(double[] x, double[] out) {
        int i = 0;
        for (; i <= out.length - LANES; i += LANES) exponential(x, out, i, true);
        for (; i < out.length; i++) out[i] = Exponential.tanh(x[i]);
    }

    /** {@link Exponential#exp} or {@link Exponential#tanh}, operation for operation, on one vector. */
    private static void exponential(double[] in, double[] out, int i, boolean tanh) {
        double limit = tanh ? Exponential.TANH_LIMIT : Exponential.EXP_LIMIT;
        DoubleVector x = DoubleVector.fromArray(SPECIES, in, i).mul(tanh ? 2.0 : 1.0);
        x = x.blend(-limit, x.lt(-limit)).blend(limit, x.compare(VectorOperators.GT, limit));
        DoubleVector rounded = x.mul(LOG2_E).add(ROUNDER);
        DoubleVector k = rounded.sub(ROUNDER);
        DoubleVector r = x.sub(k.mul(LN2_HIGH)).sub(k.mul(LN2_LOW));
        DoubleVector square = r.mul(r);
        DoubleVector even =
                square.mul(C6).add(C4).mul(square).add(C2).mul(square).add(1.0);
        DoubleVector odd = square.mul(C5).add(C3).mul(square).add(C1).mul(r);
        if (tanh) {
            DoubleVector power = rounded.reinterpretAsLongs()
                    .lanewise(VectorOperators.LSHL, 52)
                    .reinterpretAsDoubles();
            DoubleVector below = power.sub(1.0);
            DoubleVector above = power.add(1.0);
            below.mul(even)
                    .add(above.mul(odd))
                    .div(above.mul(even).add(below.mul(odd)))
                    .intoArray(out, i);
        } else {
            DoubleVector half = k.mul(0.5).add(ROUNDER);
            DoubleVector rest = k.sub(half.sub(ROUNDER)).add(ROUNDER);
            odd.add(odd)
                    .div(even.sub(odd))
                    .add(1.0)
                    .mul(half.reinterpretAsLongs()
                            .lanewise(VectorOperators.LSHL, 52)
                            .reinterpretAsDoubles())
                    .mul(rest.reinterpretAsLongs()
                            .lanewise(VectorOperators.LSHL, 52)
                            .reinterpretAsDoubles())
                    .intoArray(out, i);
        }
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
