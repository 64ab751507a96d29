package downhill.network;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;

/** A network's outputs for many inputs, such as the points of a map. It belongs to one thread. */
public final class Predictor {
    private static final int POINTS_AT_ONCE = 128;

    private final Tensor inputs;
    private final Tensor outputs;
    private final Plan plan;

    public Predictor(Mlp mlp, double[] theta) {
        Parameters parameters = mlp.parameters();
        parameters.load(theta);
        inputs = Tensor.zeros(mlp.inputs(), POINTS_AT_ONCE);
        outputs = mlp.forward(parameters, inputs).get(mlp.layers() - 1);
        plan = Plan.of(outputs);
    }

    /** From {@code points[input][point]}, in scaled units, to {@code [output][point]}. */
    public double[][] predict(double[][] points) {
        int total = points[0].length;
        double[][] results = new double[outputs.rows()][total];
        for (int from = 0; from < total; from += POINTS_AT_ONCE) {
            int count = Math.min(POINTS_AT_ONCE, total - from);
            for (int i = 0; i < points.length; i++) {
                System.arraycopy(points[i], from, inputs.values(), i * POINTS_AT_ONCE, count);
            }
            plan.replay();
            for (int i = 0; i < results.length; i++) {
                System.arraycopy(outputs.values(), i * POINTS_AT_ONCE, results[i], from, count);
            }
        }
        return results;
    }
}
