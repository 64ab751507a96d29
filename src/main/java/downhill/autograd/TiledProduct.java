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
    private final double[] strip;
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
        strip = new double[columns < LANES ? 0 : 2 * LANES * depth];
    }

    @Override
    public void into(double[] out) {
        boolean narrow = columns < LANES;
        for (int j = 0; j < columns; j += narrow ? 1 : 2 * LANES) {
            int left = Math.min(j, columns - LANES);
            int right = Math.min(j + LANES, columns - LANES);
            if (!narrow) pack(left, right);
            for (int i = 0; i < rows; i += 4) {
                int i1 = Math.min(i + 1, rows - 1);
                int i2 = Math.min(i + 2, rows - 1);
                int i3 = Math.min(i + 3, rows - 1);
                if (narrow) narrowTile(out, i, i1, i2, i3, j);
                else tile(out, i, i1, i2, i3, left, right);
            }
        }
    }

    /** Copies the columns of B that the next tiles use into one run of memory, which stays in the fastest cache. */
    private void pack(int left, int right) {
        for (int k = 0; k < depth; k++) {
            DoubleVector.fromArray(SPECIES, b, k * columns + left).intoArray(strip, 2 * LANES * k);
            DoubleVector.fromArray(SPECIES, b, k * columns + right).intoArray(strip, 2 * LANES * k + LANES);
        }
    }

    private void tile(double[] out, int i0, int i1, int i2, int i3, int left, int right) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector left0 = zero, left1 = zero, left2 = zero, left3 = zero;
        DoubleVector right0 = zero, right1 = zero, right2 = zero, right3 = zero;
        for (int k = 0; k < depth; k++) {
            DoubleVector bLeft = DoubleVector.fromArray(SPECIES, strip, 2 * LANES * k);
            DoubleVector bRight = DoubleVector.fromArray(SPECIES, strip, 2 * LANES * k + LANES);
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
