package downhill.surface;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import java.util.List;

/** A loss over two parameters, as an autograd graph. */
public interface Landscape extends Relief {
    /** The loss at many points: x, y and the result are rows of one length. */
    Tensor loss(Tensor x, Tensor y);

    /** Roughly how many additions the loss at one point is worth. */
    default long cost() {
        return 1;
    }

    /** Few enough points that a graph's buffers stay in the processor's cache. */
    default int pointsAtOnce() {
        return 256;
    }

    @Override
    default double[] heights(double[] x, double[] y) {
        return evaluate(x, y, false)[0];
    }

    /** The two components of the gradient at each point. */
    default double[][] slopes(List<Position> points) {
        return evaluate(
                points.stream().mapToDouble(Position::x).toArray(),
                points.stream().mapToDouble(Position::y).toArray(),
                true);
    }

    /** The loss, the gradient and the Hessian at one point. */
    default Taylor around(Position position) {
        return new Probe(this, 1).around(position);
    }

    private double[][] evaluate(double[] x, double[] y, boolean slopes) {
        int width = Math.max(1, Math.min(x.length, pointsAtOnce()));
        Tensor xs = Tensor.zeros(1, width);
        Tensor ys = Tensor.zeros(1, width);
        List<Tensor> outputs = slopes ? loss(xs, ys).gradients(List.of(xs, ys)) : List.of(loss(xs, ys));
        Plan plan = Plan.of(outputs);
        double[][] results = new double[outputs.size()][x.length];
        for (int from = 0; from < x.length; from += width) {
            int count = Math.min(width, x.length - from);
            System.arraycopy(x, from, xs.values(), 0, count);
            System.arraycopy(y, from, ys.values(), 0, count);
            plan.replay();
            for (int k = 0; k < results.length; k++)
                System.arraycopy(outputs.get(k).values(), 0, results[k], from, count);
        }
        return results;
    }
}
