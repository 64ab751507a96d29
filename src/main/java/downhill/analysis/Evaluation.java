package downhill.analysis;

import downhill.autograd.Activations;
import downhill.autograd.Tensor;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Spread;
import downhill.network.Predictor;
import downhill.optimizer.Score;
import java.util.Arrays;

/**
 * How a network does on some rows.
 *
 * @param actual each row's class, or its value in the table's own units
 * @param predicted likewise; NaN where the network's output is not a number
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
public record Evaluation(int classes, double[] actual, double[] predicted) {
    private static final int ROWS_AT_ONCE = 2048;

    public static Evaluation of(Predictor predictor, Dataset data, Examples rows) {
        double[] predicted = new double[rows.rows()];
        for (int from = 0; from < rows.rows(); from += ROWS_AT_ONCE) {
            Job.here().check();
            double[][] outputs = predictor.predict(rows.columns(from, Math.min(from + ROWS_AT_ONCE, rows.rows())));
            for (int i = 0; i < outputs[0].length; i++) {
                predicted[from + i] = outputs.length == 1 ? data.target().unscaled(outputs[0][i]) : winner(outputs, i);
            }
        }
        return new Evaluation(
                data.classes().size(),
                Arrays.stream(rows.targets()).map(data.target()::unscaled).toArray(),
                predicted);
    }

    /** The class with the largest output at one point of {@code [class][point]}; the first, if several tie. */
    public static int winner(double[][] outputs, int point) {
        int best = 0;
        for (int label = 1; label < outputs.length; label++) {
            if (outputs[label][point] > outputs[best][point]) best = label;
        }
        return best;
    }

    /** The softmax at one point of {@code [class][point]}. */
    public static double[] probabilities(double[][] logits, int point) {
        Tensor column = Tensor.zeros(logits.length, 1);
        Arrays.setAll(column.values(), label -> logits[label][point]);
        return Activations.softmax(column).values();
    }

    /** How many rows of each class were given each class, as {@code [actual][predicted]}. */
    public int[][] confusion() {
        int[][] counts = new int[classes][classes];
        for (int row = 0; row < actual.length; row++) counts[(int) actual[row]][(int) predicted[row]]++;
        return counts;
    }

    /** The root of a regression's mean squared error, in the table's own units. */
    public static double rmse(Score score, Dataset data) {
        return Math.sqrt(score.loss()) * data.target().deviation();
    }

    /** The share of the scaled targets' variance that is explained: 1 is perfect, 0 is as good as their mean. NaN if they are all alike. */
    public static double rSquared(Score score, Spread targets) {
        return targets.deviation() > 0 ? 1 - score.loss() / (targets.deviation() * targets.deviation()) : Double.NaN;
    }
}
