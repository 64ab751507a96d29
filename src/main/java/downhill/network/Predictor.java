package downhill.network;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A network's outputs for many inputs, such as the points of a map. It belongs to one thread. */
public final class Predictor {
    private static final int POINTS_AT_ONCE = 128;

    private final Mlp mlp;
    private final Features.Term[] terms;

    /** The features, and then what each layer gives. */
    private final List<Tensor> columns = new ArrayList<>();

    private final Plan plan;

    public Predictor(Mlp mlp, double[] theta) {
        this.mlp = mlp;
        terms = mlp.features().terms().toArray(Features.Term[]::new);
        Parameters parameters = mlp.parameters();
        parameters.load(theta);
        columns.add(Tensor.zeros(mlp.inputs(), POINTS_AT_ONCE));
        columns.addAll(mlp.forward(parameters, columns.getFirst()));
        plan = Plan.of(columns.get(mlp.layers()));
    }

    /**
     * From {@code points[input][point]}, in scaled units and without features, to {@code [output][point]}: a logit for
     * each class, or one scaled value.
     */
    public double[][] predict(double[][] points) {
        return asLogits(run(points, mlp.layers())[0]);
    }

    /** Every unit's value, as {@code [column][unit][point]}. Column 0 holds the features, and the last the outputs. */
    public double[][][] activations(double[][] points) {
        return run(points, 0);
    }

    /** A class's number y gives class k the logit −(y − k)², which is the likelihood that a squared error assumes. */
    private double[][] asLogits(double[][] outputs) {
        if (mlp.numberedClasses() == 0) return outputs;
        return IntStream.rangeClosed(1, mlp.numberedClasses())
                .mapToObj(k ->
                        Arrays.stream(outputs[0]).map(y -> -(y - k) * (y - k)).toArray())
                .toArray(double[][]::new);
    }

    private double[][][] run(double[][] points, int firstColumn) {
        int total = points[0].length;
        List<Tensor> wanted = columns.subList(firstColumn, columns.size());
        double[][][] results =
                wanted.stream().map(column -> new double[column.rows()][total]).toArray(double[][][]::new);
        for (int from = 0; from < total; from += POINTS_AT_ONCE) {
            int count = Math.min(POINTS_AT_ONCE, total - from);
            load(points, from, count);
            plan.replay();
            for (int column = 0; column < results.length; column++) {
                double[] values = wanted.get(column).values();
                for (int unit = 0; unit < results[column].length; unit++) {
                    System.arraycopy(values, unit * POINTS_AT_ONCE, results[column][unit], from, count);
                }
            }
        }
        return results;
    }

    private void load(double[][] points, int from, int count) {
        double[] features = columns.getFirst().values();
        if (mlp.features().isPlain()) {
            for (int i = 0; i < points.length; i++)
                System.arraycopy(points[i], from, features, i * POINTS_AT_ONCE, count);
            return;
        }
        double[] row = new double[points.length];
        for (int point = 0; point < count; point++) {
            for (int i = 0; i < row.length; i++) row[i] = points[i][from + point];
            Features.write(terms, row, features, point, POINTS_AT_ONCE);
        }
    }
}
