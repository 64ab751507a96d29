package downhill.network;

import downhill.autograd.Activations;
import downhill.autograd.Tensor;

/** How far a network's outputs are from their targets. */
public enum Loss {
    CROSS_ENTROPY,
    MSE;

    /** The loss of each column, which is one example, as a row. With several outputs, the targets are one-hot. */
    public Tensor ofEach(Tensor outputs, Tensor targets) {
        if (this == CROSS_ENTROPY) {
            return Activations.logSoftmax(outputs).times(targets).columnSums().negate();
        }
        if (outputs.rows() == 1) return outputs.minus(targets).pow(2);
        return Activations.softmax(outputs).minus(targets).pow(2).columnSums().times(1.0 / outputs.rows());
    }
}
