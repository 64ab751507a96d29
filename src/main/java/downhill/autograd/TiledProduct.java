package downhill.autograd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * AB + bias, in tiles of four rows by two vectors, whose eight running sums stay in registers. A tile that would
 * cross the edge is pulled back inside: it computes some elements twice, to the same bits.
 */
final class TiledProduct implements Tensor.Forward {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private final double[] a;
    private final double[] b;
    private final double[] bias;
    private final int rows;
    private final int depth;
    private final int columns;

    TiledProduct(Tensor a, Tensor b, double[] bias) {
        this.a = a.values;
        this.b = b.values;
        this.bias = bias;
        rows = a.rows();
        depth = a.columns();
        columns = b.columns();
    }

    @Override
    public void into(double[] out) {
        for (int i = 0; i < rows; i += 4) {
            int i1 = Math.min(i + 1, rows - 1);
            int i2 = Math.min(i + 2, rows - 1);
            int i3 = Math.min(i + 3, rows - 1);
            if (columns < LANES) {
                for (int j = 0; j < columns; j++) narrowTile(out, i, i1, i2, i3, j);
            } else {
                int last = columns - LANES;
                for (int j = 0; j < columns; j += 2 * LANES) {
                    tile(out, i, i1, i2, i3, Math.min(j, last), Math.min(j + LANES, last));
                }
            }
        }
    }

    private void tile(double[] out, int i0, int i1, int i2, int i3, int left, int right) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector left0 = zero, left1 = zero, left2 = zero, left3 = zero;
        DoubleVector right0 = zero, right1 = zero, right2 = zero, right3 = zero;
        for (int k = 0, row = 0; k < depth; k++, row += columns) {
            DoubleVector bLeft = DoubleVector.fromArray(SPECIES, b, row + left);
            DoubleVector bRight = DoubleVector.fromArray(SPECIES, b, row + right);
            DoubleVector a0 = DoubleVector.broadcast(SPECIES, a[i0 * depth + k]);
            left0 = left0.add(a0.mul(bLeft));
            right0 = right0.add(a0.mul(bRight));
            DoubleVector a1 = DoubleVector.broadcast(SPECIES, a[i1 * depth + k]);
            left1 = left1.add(a1.mul(bLeft));
            right1 = right1.add(a1.mul(bRight));
            DoubleVector a2 = DoubleVector.broadcast(SPECIES, a[i2 * depth + k]);
            left2 = left2.add(a2.mul(bLeft));
            right2 = right2.add(a2.mul(bRight));
            DoubleVector a3 = DoubleVector.broadcast(SPECIES, a[i3 * depth + k]);
            left3 = left3.add(a3.mul(bLeft));
            right3 = right3.add(a3.mul(bRight));
        }
        left0.add(bias[i0]).intoArray(out, i0 * columns + left);
        right0.add(bias[i0]).intoArray(out, i0 * columns + right);
        left1.add(bias[i1]).intoArray(out, i1 * columns + left);
        right1.add(bias[i1]).intoArray(out, i1 * columns + right);
        left2.add(bias[i2]).intoArray(out, i2 * columns + left);
        right2.add(bias[i2]).intoArray(out, i2 * columns + right);
        left3.add(bias[i3]).intoArray(out, i3 * columns + left);
        right3.add(bias[i3]).intoArray(out, i3 * columns + right);
    }

    /** For results narrower than a vector. Four sums at once hide the time that each addition takes. */
    private void narrowTile(double[] out, int i0, int i1, int i2, int i3, int j) {
        double sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
        for (int k = 0, at = j; k < depth; k++, at += columns) {
            sum0 += a[i0 * depth + k] * b[at];
            sum1 += a[i1 * depth + k] * b[at];
            sum2 += a[i2 * depth + k] * b[at];
            sum3 += a[i3 * depth + k] * b[at];
        }
        out[i0 * columns + j] = sum0 + bias[i0];
        out[i1 * columns + j] = sum1 + bias[i1];
        out[i2 * columns + j] = sum2 + bias[i2];
        out[i3 * columns + j] = sum3 + bias[i3];
    }
}
