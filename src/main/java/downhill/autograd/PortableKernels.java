package downhill.autograd;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** EJML's product and plain loops, for a JVM that was started without the Vector API. */
final class PortableKernels implements Kernels {
    @Override
    public Tensor.Forward product(Tensor a, Tensor b, double[] bias) {
        DMatrixRMaj left = DMatrixRMaj.wrap(a.rows(), a.columns(), a.values);
        DMatrixRMaj right = DMatrixRMaj.wrap(b.rows(), b.columns(), b.values);
        DMatrixRMaj result = new DMatrixRMaj();
        int columns = b.columns();
        return out -> {
            result.data = out;
            CommonOps_DDRM.mult(left, right, result);
            for (int i = 0; i < bias.length; i++) {
                // Adding 0 turns −0 into 0. Which of the two EJML gives depends on the matrices' width.
                for (int j = i * columns; j < (i + 1) * columns; j++) out[j] = out[j] + 0.0 + bias[i];
            }
        };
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

    static double gate(double x, double condition) {
        return condition <= 0 ? 0 : x;
    }
}
