package downhill.data;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Rows ready for a network.
 *
 * @param inputs the scaled inputs, {@code width} to a row
 * @param targets a class's number, or a scaled value, for each row
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed once encoded, and too long to compare by value.
public record Examples(int width, double[] inputs, double[] targets) {
    static Examples blank(int width, int rows) {
        return new Examples(width, new double[width * rows], new double[rows]);
    }

    public int rows() {
        return targets.length;
    }

    public double input(int row, int column) {
        return inputs[row * width + column];
    }

    /** The inputs as {@code [input][row]}, for some rows in a run. */
    public double[][] columns(int from, int to) {
        double[][] columns = new double[width][to - from];
        for (int row = from; row < to; row++) {
            for (int column = 0; column < width; column++) columns[column][row - from] = input(row, column);
        }
        return columns;
    }

    public Spread spread(int column) {
        return Spread.of(inputs, column, width);
    }

    Examples pick(IntStream rows) {
        int[] picked = rows.toArray();
        Examples result = blank(width, picked.length);
        for (int i = 0; i < picked.length; i++) {
            System.arraycopy(inputs, picked[i] * width, result.inputs, i * width, width);
            result.targets[i] = targets[picked[i]];
        }
        return result;
    }

    Examples and(Examples more) {
        if (more.rows() == 0) return this;
        return new Examples(width, joined(inputs, more.inputs), joined(targets, more.targets));
    }

    private static double[] joined(double[] first, double[] second) {
        return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }
}
