package downhill.optimizer;

/**
 * What an optimizer minimises: a loss over a flat vector of parameters θ. A surface and a network are both one. It
 * holds buffers, so it belongs to one thread, but its answers depend on their arguments alone.
 */
public interface Objective {
    double[] start();

    /**
     * What the optimizer sees at this step, with its batch, noise and penalties. Allocates nothing once warm.
     *
     * @return the loss, having written its gradient
     */
    double evaluate(int step, double[] theta, double[] gradient);

    /** How well θ does on all the rows of a split, without penalties; {@link Score#NONE} if there are none. */
    Score score(Split split, double[] theta);

    /** The gradient of the training score's loss. */
    double[] gradient(double[] theta);

    /** The Hessian of the training score's loss, times a vector. */
    double[] hessianTimes(double[] theta, double[] vector);

    int batchesPerEpoch();

    default EarlyStopping stopping() {
        return EarlyStopping.NEVER;
    }

    /** A distance in θ that counts as far. */
    double reach();

    /** A difference in loss that counts as large. */
    double relief();
}
