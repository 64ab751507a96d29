package downhill.autograd;

import static downhill.autograd.VectorKernels.LANES;
import static downhill.autograd.VectorKernels.load;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/** AB + bias for a result too thin to tile, one line at a time, each as a matrix times a vector. */
final class ThinProduct implements Tensor.Forward {
    /** A single row is worked out as the column Bᵀ Aᵀ. */
    private final boolean oneRow;

    private final Factor matrix;
    private final Factor vectors;
    private final double[] bias;
    private final double[] vector;
    private final double[] line;

    ThinProduct(Factor a, Factor b, double[] bias) {
        this.bias = bias;
        oneRow = a.rows() == 1;
        matrix = oneRow ? b.transpose() : a;
        vectors = oneRow ? a.transpose() : b;
        vector = vectors.columns() == 1 ? vectors.tensor().values : new double[vectors.rows()];
        line = new double[matrix.rows()];
    }

    @Override
    public void into(double[] out) {
        int columns = vectors.columns();
        for (int j = 0; j < columns; j++) {
            if (columns > 1) {
                for (int k = 0; k < vector.length; k++) vector[k] = vectors.get(k, j);
            }
            if (matrix.transposed()) addUpColumns(matrix.tensor().values, vector, line);
            else dotRows(matrix.tensor().values, vector, line);
            for (int i = 0; i < line.length; i++) out[i * columns + j] = line[i] + bias[oneRow ? 0 : i];
        }
    }

    /** For a matrix that lies row by row. Four sums at once hide the time that each addition takes. */
    private static void dotRows(double[] m, double[] v, double[] line) {
        int last = line.length - 1;
        for (int i0 = 0; i0 <= last; i0 += 4) {
            int i1 = Math.min(i0 + 1, last), i2 = Math.min(i0 + 2, last), i3 = Math.min(i0 + 3, last);
            double sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
            for (int k = 0; k < v.length; k++) {
                sum0 += m[i0 * v.length + k] * v[k];
                sum1 += m[i1 * v.length + k] * v[k];
                sum2 += m[i2 * v.length + k] * v[k];
                sum3 += m[i3 * v.length + k] * v[k];
            }
            line[i0] = sum0;
            line[i1] = sum1;
            line[i2] = sum2;
            line[i3] = sum3;
        }
    }

    /** For a matrix that lies column by column. */
    private static void addUpColumns(double[] m, double[] v, double[] line) {
        Arrays.fill(line, 0);
        for (int k = 0; k < v.length; k++) {
            int i = 0, from = k * line.length;
            for (; i <= line.length - LANES; i += LANES) {
                DoubleVector terms = load(m, from + i).mul(v[k]);
                load(line, i).add(terms).intoArray(line, i);
            }
            for (; i < line.length; i++) line[i] += m[from + i] * v[k];
        }
    }
}
