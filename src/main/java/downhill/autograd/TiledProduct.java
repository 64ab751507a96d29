package downhill.autograd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * AB + bias, in tiles of two rows by four vectors, whose eight running sums stay in registers. A tile that would
 * cross the edge is pulled back inside: it computes some elements twice, to the same bits.
 */
final class TiledProduct implements Tensor.Forward {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final int WIDTH = 4 * LANES;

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
        strip = new double[columns < LANES ? 0 : WIDTH * depth];
    }

    @Override
    public void into(double[] out) {
        if (columns < LANES) {
            for (int i = 0; i < rows; i += 4) {
                for (int j = 0; j < columns; j++) narrowTile(out, i, row(i + 1), row(i + 2), row(i + 3), j);
            }
            return;
        }
        for (int j = 0; j < columns; j += WIDTH) {
            pack(j);
            for (int i = 0; i < rows; i += 2) tile(out, i, row(i + 1), j);
        }
    }

    private int row(int i) {
        return Math.min(i, rows - 1);
    }

    /** Where the n-th vector of a tile begins. */
    private int column(int j, int n) {
        return Math.min(j + n * LANES, columns - LANES);
    }

    /** Copies the columns of B that the next tiles use into one run of memory, which stays in the fastest cache. */
    private void pack(int j) {
        int j0 = column(j, 0), j1 = column(j, 1), j2 = column(j, 2), j3 = column(j, 3);
        for (int k = 0; k < depth; k++) {
            DoubleVector.fromArray(SPECIES, b, k * columns + j0).intoArray(strip, WIDTH * k);
            DoubleVector.fromArray(SPECIES, b, k * columns + j1).intoArray(strip, WIDTH * k + LANES);
            DoubleVector.fromArray(SPECIES, b, k * columns + j2).intoArray(strip, WIDTH * k + 2 * LANES);
            DoubleVector.fromArray(SPECIES, b, k * columns + j3).intoArray(strip, WIDTH * k + 3 * LANES);
        }
    }

    private void tile(double[] out, int upper, int lower, int j) {
        DoubleVector zero = DoubleVector.zero(SPECIES);
        DoubleVector upper0 = zero, upper1 = zero, upper2 = zero, upper3 = zero;
        DoubleVector lower0 = zero, lower1 = zero, lower2 = zero, lower3 = zero;
        for (int k = 0; k < depth; k++) {
            DoubleVector aUpper = DoubleVector.broadcast(SPECIES, a[upper * depth + k]);
            DoubleVector aLower = DoubleVector.broadcast(SPECIES, a[lower * depth + k]);
            DoubleVector b0 = DoubleVector.fromArray(SPECIES, strip, WIDTH * k);
            upper0 = upper0.add(aUpper.mul(b0));
            lower0 = lower0.add(aLower.mul(b0));
            DoubleVector b1 = DoubleVector.fromArray(SPECIES, strip, WIDTH * k + LANES);
            upper1 = upper1.add(aUpper.mul(b1));
            lower1 = lower1.add(aLower.mul(b1));
            DoubleVector b2 = DoubleVector.fromArray(SPECIES, strip, WIDTH * k + 2 * LANES);
            upper2 = upper2.add(aUpper.mul(b2));
            lower2 = lower2.add(aLower.mul(b2));
            DoubleVector b3 = DoubleVector.fromArray(SPECIES, strip, WIDTH * k + 3 * LANES);
            upper3 = upper3.add(aUpper.mul(b3));
            lower3 = lower3.add(aLower.mul(b3));
        }
        upper0.add(bias[upper]).intoArray(out, upper * columns + column(j, 0));
        upper1.add(bias[upper]).intoArray(out, upper * columns + column(j, 1));
        upper2.add(bias[upper]).intoArray(out, upper * columns + column(j, 2));
        upper3.add(bias[upper]).intoArray(out, upper * columns + column(j, 3));
        lower0.add(bias[lower]).intoArray(out, lower * columns + column(j, 0));
        lower1.add(bias[lower]).intoArray(out, lower * columns + column(j, 1));
        lower2.add(bias[lower]).intoArray(out, lower * columns + column(j, 2));
        lower3.add(bias[lower]).intoArray(out, lower * columns + column(j, 3));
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
