package downhill.surface;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;

/** A loss over two parameters, as an autograd graph. */
public interface Landscape extends Relief {
    /** Few enough points that a graph's buffers stay in the processor's cache. */
    int POINTS_AT_ONCE = 512;

    /** The loss at many points: x, y and the result are rows of one length. */
    Tensor loss(Tensor x, Tensor y);

    @Override
    default double[] heights(double[] x, double[] y) {
        Tensor xs = Tensor.zeros(1, Math.min(x.length, POINTS_AT_ONCE));
        Tensor ys = Tensor.zeros(1, xs.columns());
        Tensor loss = loss(xs, ys);
        Plan plan = Plan.of(loss);
        double[] heights = new double[x.length];
        for (int from = 0; from < x.length; from += POINTS_AT_ONCE) {
            int count = Math.min(POINTS_AT_ONCE, x.length - from);
            System.arraycopy(x, from, xs.values(), 0, count);
            System.arraycopy(y, from, ys.values(), 0, count);
            plan.replay();
            System.arraycopy(loss.values(), 0, heights, from, count);
        }
        return heights;
    }
}
