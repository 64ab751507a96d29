package downhill.data;

/**
 * Rows ready for a network.
 *
 * @param inputs the scaled inputs, {@code width} to a row
 * @param targets a class's number, or a scaled value, for each row
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
public record Examples(int width, double[] inputs, double[] targets) {
    public int rows() {
        return targets.length;
    }

    public double input(int row, int column) {
        return inputs[row * width + column];
    }
}
