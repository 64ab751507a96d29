package downhill.autograd;

import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** EJML's product and plain loops, for a JVM that was started without the Vector API. */
final class PortableKernels implements Kernels {
    @Override
    public Tensor.Forward product(Factor a, Factor b, double[] bias) {
        Supplier<DMatrixRMaj> left = reading(a);
        Supplier<DMatrixRMaj> right = reading(b);
        DMatrixRMaj result = new DMatrixRMaj();
        int columns = b.columns();
        return out -> {
            result.data = out;
            CommonOps_DDRM.mult(left.get(), right.get(), result);
            for (int i = 0; i < bias.length; i++) {
                // Adding 0 turns −0 into 0. Which of the two EJML gives depends on the matrices' width.
                for (int j = i * columns; j < (i + 1) * columns; j++) out[j] = out[j] + 0.0 + bias[i];
            }
        };
    }

    private static Supplier<DMatrixRMaj> reading(Factor factor) {
        Tensor tensor = factor.tensor();
        DMatrixRMaj stored = DMatrixRMaj.wrap(tensor.rows(), tensor.columns(), tensor.values);
        if (!factor.transposed()) return () -> stored;
        DMatrixRMaj transposed = new DMatrixRMaj(factor.rows(), factor.columns());
        return () -> CommonOps_DDRM.transpose(stored, transposed);
    }

    @Override
    public void exp(double[] x, double[] out) {
        for (int i = 0; i < out.length; i++) out[i] = Exponential.exp(x[i]);
    }

    @Override
    public void tanh(double[] x, double[] out) {
        for (int i = 0; i < out.length; i++) out[i] = Exponential.tanh(x[i]);
    }

    @Override
    public void gate(double[] x, double[] condition, double[] out) {
        for (int i = 0; i < out.length; i++) out[i] = gate(x[i], condition[i]);
    }

    @Override
    public boolean allFinite(double[] x) {
        return allFinite(x, 0);
    }

    static boolean allFinite(double[] x, int from) {
        for (int i = from; i < x.length; i++) {
            if (!Double.isFinite(x[i])) return false;
        }
        return true;
    }

    static double gate(double x, double condition) {
        return condition <= 0 ? 0 : x;
    }
}
