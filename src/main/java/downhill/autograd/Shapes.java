package downhill.autograd;

import java.util.Arrays;
import java.util.function.BinaryOperator;

/** Operations that change a tensor's shape. Broadcasting and summing are each other's derivative. */
final class Shapes {
    private Shapes() {}

    /** Repeats a single row or column of either tensor until their shapes agree, then applies the operation. */
    static Tensor broadcasting(Tensor a, Tensor b, BinaryOperator<Tensor> operation) {
        int rows = Math.max(a.rows(), b.rows());
        int columns = Math.max(a.columns(), b.columns());
        return operation.apply(broadcast(a, rows, columns), broadcast(b, rows, columns));
    }

    static Tensor broadcast(Tensor x, int rows, int columns) {
        if (x.rows() == rows && x.columns() == columns) return x;
        if ((x.rows() != 1 && x.rows() != rows) || (x.columns() != 1 && x.columns() != columns)) {
            throw new IllegalArgumentException("cannot broadcast " + x.shape() + " to " + rows + " × " + columns);
        }
        Tensor.Forward forward = out -> {
            for (int i = 0; i < rows; i++) {
                if (x.columns() == 1) {
                    Arrays.fill(out, i * columns, (i + 1) * columns, x.values[x.rows() == 1 ? 0 : i]);
                } else {
                    System.arraycopy(x.values, 0, out, i * columns, columns);
                }
            }
        };
        return Tensor.derived(
                "broadcast", rows, columns, forward, x.pullback((g, _) -> sumTo(g, x.rows(), x.columns())));
    }

    /** Sums along each axis that is to have length 1. A sum is a product with ones, which is fast and in order. */
    static Tensor sumTo(Tensor x, int rows, int columns) {
        if (x.rows() != rows) {
            return sumTo(sum(x, Tensor.filled(1, x.rows(), 1), x), rows, columns);
        }
        return x.columns() == columns ? x : sum(x, x, Tensor.filled(x.columns(), 1, 1));
    }

    private static Tensor sum(Tensor x, Tensor left, Tensor right) {
        return Tensor.derived(
                "sum",
                left.rows(),
                right.columns(),
                Kernels.FASTEST.product(Factor.of(left), Factor.of(right), new double[left.rows()]),
                x.pullback((g, _) -> broadcast(g, x.rows(), x.columns())));
    }

    static Tensor transpose(Tensor x) {
        int rows = x.rows();
        int columns = x.columns();
        return Tensor.derived(
                "transpose",
                columns,
                rows,
                out -> transpose(x.values, rows, columns, out),
                x.pullback((g, _) -> transpose(g)));
    }

    /** Four rows at a time, so that each visit to a cache line of the result does four values' work. */
    private static void transpose(double[] x, int rows, int columns, double[] out) {
        if (rows == 1 || columns == 1) {
            System.arraycopy(x, 0, out, 0, x.length);
            return;
        }
        int i = 0;
        for (; i + 4 <= rows; i += 4) {
            for (int j = 0, from = i * columns, to = i; j < columns; j++, to += rows) {
                out[to] = x[from + j];
                out[to + 1] = x[from + columns + j];
                out[to + 2] = x[from + 2 * columns + j];
                out[to + 3] = x[from + 3 * columns + j];
            }
        }
        for (; i < rows; i++) {
            for (int j = 0; j < columns; j++) out[j * rows + i] = x[i * columns + j];
        }
    }
}
