package downhill.surface;

import java.util.Arrays;

/**
 * A function's values at evenly spaced points of a region, edges included.
 *
 * @param values row by row, from the lowest y
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
public record Grid(Region region, int columns, int rows, double[] values) {
    public double at(int column, int row) {
        return values[row * columns + column];
    }

    /** The values that are finite, in ascending order. */
    public double[] sorted() {
        return Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    }
}
