package downhill.optimizer;

import org.jspecify.annotations.Nullable;

/** All that an optimizer knows after some updates. A copy of it is a checkpoint. */
public final class Descent {
    /** The number of updates so far, which is the t of the next one. */
    public int step;

    public final double[] theta;

    /** The gradient at θ, which the next update will use. */
    public final double[] gradient;

    /** The optimizer's running values, one row for each name in {@link Optimizer#memory()}. */
    public final double[][] memory;

    /** What early stopping has found, where it is in use. */
    public EarlyStopping.@Nullable Best best;

    public Descent(double[] start, int memoryRows) {
        theta = start.clone();
        gradient = new double[start.length];
        memory = new double[memoryRows][start.length];
    }

    public boolean hasStopped() {
        return best != null && best.returnedAt() >= 0;
    }

    public Descent copy() {
        Descent copy = new Descent(theta, memory.length);
        copy.restore(this);
        return copy;
    }

    public void restore(Descent saved) {
        step = saved.step;
        best = saved.best;
        System.arraycopy(saved.theta, 0, theta, 0, theta.length);
        System.arraycopy(saved.gradient, 0, gradient, 0, theta.length);
        for (int row = 0; row < memory.length; row++) {
            System.arraycopy(saved.memory[row], 0, memory[row], 0, theta.length);
        }
    }
}
