package downhill.autograd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * AB + bias, in tiles of four rows by two vectors, whose eight running sums stay in registers. A tile that would cross
 * the edge is pulled back inside: it computes some elements twice, to the same bits.
 *
 * <p>Both factors are first copied into panels that have {@code WIDTH} slots for each term of the sums. One index then
 * serves every load, which matters: working out an address takes the processor as long as a multiplication.
 */
final class TiledProduct implements Tensor.Forward {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final int WIDTH = 2 * LANES;

    private final Factor a;
    private final Factor b;
    private final double[] bias;
    private final int rows;
    private final int depth;
    private final int columns;
    private final double[] rowPanel;
    private final double[][] columnPanels;

    TiledProduct(Factor a, Factor b, double[] bias) {
        this.a = a;
        this.b = b;
        this.bias = bias;
        rows = a.rows();
        depth = a.columns();
        columns = b.columns();
        rowPanel = new double[WIDTH * depth];
        columnPanels = new double[(columns + WIDTH - 1) / WIDTH][WIDTH * depth];
    }

    @Override
    public void into(double[] out) {
        for (int n = 0; n < columnPanels.length; n++) packColumns(n * WIDTH, columnPanels[n]);
        for (int i = 0; i < rows; i += 4) {
            packRows(i);
            for (int n = 0; n < columnPanels.length; n++) tile(out, i, n * WIDTH, columnPanels[n]);
        }
    }

    private int row(int i) {
        return Math.min(i, rows - 1);
    }

    /** The column that a tile at j has in one of its slots. */
    private int column(int j, int slot) {
        return Math.min(j + slot / LANES * LANES, columns - LANES) + slot % LANES;
    }

    private void packRows(int i) {
        double[] x = a.tensor().values;
        if (!a.transposed()) {
            for (int slot = 0; slot < 4; slot++) copyLine(x, row(i + slot) * depth, rowPanel, slot);
            return;
        }
        int i1 = row(i + 1), i2 = row(i + 2), i3 = row(i + 3);
        for (int k = 0; k < depth; k++) {
            rowPanel[WIDTH * k] = x[k * rows + i];
            rowPanel[WIDTH * k + 1] = x[k * rows + i1];
            rowPanel[WIDTH * k + 2] = x[k * rows + i2];
            rowPanel[WIDTH * k + 3] = x[k * rows + i3];
        }
    }

    private void packColumns(int j, double[] panel) {
        double[] x = b.tensor().values;
        if (b.transposed()) {
            for (int slot = 0; slot < WIDTH; slot++) copyLine(x, column(j, slot) * depth, panel, slot);
            return;
        }
        int left = column(j, 0), right = column(j, LANES);
        for (int k = 0; k < depth; k++) {
            DoubleVector.fromArray(SPECIES, x, k * columns + left).intoArray(panel, WIDTH * k);
            DoubleVector.fromArray(SPECIES, x, k * columns + right).intoArray(panel, WIDTH * k + LANES);
        }
    }

    private void copyLine(double[] x, int from, double[] panel, int slot) {
        for (int k = 0; k < depth; k++) panel[WIDTH * k + slot] = x[from + k];
    }

    private void tile(double[] out, int i0, int j, double[] columnPanel) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector left0 = zero, left1 = zero, left2 = zero, left3 = zero;
        DoubleVector right0 = zero, right1 = zero, right2 = zero, right3 = zero;
        for (int at = 0, end = WIDTH * depth; at < end; at += WIDTH) {
            DoubleVector bLeft = DoubleVector.fromArray(SPECIES, columnPanel, at);
            DoubleVector bRight = DoubleVector.fromArray(SPECIES, columnPanel, at + LANES);
            DoubleVector a0 = DoubleVector.broadcast(SPECIES, rowPanel[at]);
            left0 = left0.add(a0.mul(bLeft));
            right0 = right0.add(a0.mul(bRight));
            DoubleVector a1 = DoubleVector.broadcast(SPECIES, rowPanel[at + 1]);
            left1 = left1.add(a1.mul(bLeft));
            right1 = right1.add(a1.mul(bRight));
            DoubleVector a2 = DoubleVector.broadcast(SPECIES, rowPanel[at + 2]);
            left2 = left2.add(a2.mul(bLeft));
            right2 = right2.add(a2.mul(bRight));
            DoubleVector a3 = DoubleVector.broadcast(SPECIES, rowPanel[at + 3]);
            left3 = left3.add(a3.mul(bLeft));
            right3 = right3.add(a3.mul(bRight));
        }
        int i1 = row(i0 + 1), i2 = row(i0 + 2), i3 = row(i0 + 3);
        int left = column(j, 0), right = column(j, LANES);
        left0.add(bias[i0]).intoArray(out, i0 * columns + left);
        left1.add(bias[i1]).intoArray(out, i1 * columns + left);
        left2.add(bias[i2]).intoArray(out, i2 * columns + left);
        left3.add(bias[i3]).intoArray(out, i3 * columns + left);
        right0.add(bias[i0]).intoArray(out, i0 * columns + right);
        right1.add(bias[i1]).intoArray(out, i1 * columns + right);
        right2.add(bias[i2]).intoArray(out, i2 * columns + right);
        right3.add(bias[i3]).intoArray(out, i3 * columns + right);
    }
}
