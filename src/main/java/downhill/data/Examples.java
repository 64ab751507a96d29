package downhill.data;

import downhill.random.Draws;
import downhill.random.Purpose;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    /** Of each input, and then of the target. */
    public List<Spread> spreads() {
        return Stream.concat(Spread.ofColumns(inputs, width).stream(), Stream.of(Spread.of(targets)))
                .toList();
    }

    /** At most this many of the rows, picked at random but always the same, in their order. */
    public Examples sample(int most) {
        if (rows() <= most) return this;
        int[] order = new int[rows()];
        new Draws(0, Purpose.SPLIT).at(1).permutation(order);
        return pick(Arrays.stream(order, 0, most).sorted());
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
        double[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
