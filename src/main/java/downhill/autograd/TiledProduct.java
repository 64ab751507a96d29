package downhill.autograd;

import static downhill.autograd.VectorKernels.LANES;
import static downhill.autograd.VectorKernels.ZERO;
import static downhill.autograd.VectorKernels.load;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;

/**
 * AB + bias, in tiles of four rows by two vectors, whose eight running sums stay in registers. A tile that would cross
 * the edge is pulled back inside: it computes some elements twice, to the same bits.
 *
 * <p>Both factors are first copied into panels that have {@code WIDTH} slots for each term of the sums. One index then
 * serves every load, which matters: working out an address takes the processor as long as a multiplication. A's
 * panel leaves some slots empty; with a smaller stride the JIT unrolls the loop, and runs out of registers.
 */
final class TiledProduct implements Tensor.Forward {
    private static final int WIDTH = 2 * LANES;
    private static final int HEIGHT = 4;

    private final Factor a;
    private final Factor b;
    private final double[] bias;
    private final int rows;
    private final int depth;
    private final int columns;

    /** How far in the result a tile's lower rows lie from its first. */
    private final int down1;

    private final int down2;
    private final int down3;
    private final double[] rowPanel;
    private final double[][] columnPanels;

    TiledProduct(Factor a, Factor b, double[] bias) {
        this.a = a;
        this.b = b;
        this.bias = bias;
        rows = a.rows();
        depth = a.columns();
        columns = b.columns();
        down1 = below(1) * columns;
        down2 = below(2) * columns;
        down3 = below(3) * columns;
        rowPanel = new double[WIDTH * (depth + 1)];
        columnPanels = new double[Math.ceilDiv(columns, WIDTH)][rowPanel.length];
        // The bias is each sum's last term, and is multiplied by 1.
        for (double[] panel : columnPanels) Arrays.fill(panel, WIDTH * depth, panel.length, 1);
    }

    /** Whether the result is large enough for a tile, and the processor's vectors are wide enough for a panel. */
    static boolean fits(Factor a, Factor b) {
        return a.rows() > 1 && b.columns() >= LANES && WIDTH >= HEIGHT;
    }

    @Override
    public void into(double[] out) {
        for (int n = 0; n < columnPanels.length; n++) packColumns(left(n), right(n), columnPanels[n]);
        for (int next = 0; next < rows; next += HEIGHT) {
            int i = Math.max(0, Math.min(next, rows - HEIGHT));
            packRows(i);
            for (int n = 0; n < columnPanels.length; n++) {
                tile(rowPanel, columnPanels[n], out, i * columns + left(n), i * columns + right(n));
            }
        }
    }

    /** The column at which the n-th panel's first vector begins. */
    private int left(int n) {
        return Math.min(n * WIDTH, columns - LANES);
    }

    private int right(int n) {
        return Math.min(n * WIDTH + LANES, columns - LANES);
    }

    /** How far below its first row a tile's n-th is. A result of two or three rows repeats its last. */
    private int below(int n) {
        return Math.min(n, rows - 1);
    }

    private void packRows(int i) {
        double[] x = a.tensor().values;
        if (!a.transposed()) {
            for (int slot = 0; slot < HEIGHT; slot++) spread(x, (i + below(slot)) * depth, rowPanel, slot);
        } else if (i + Math.max(HEIGHT, LANES) <= rows) {
            for (int slot = 0; slot < HEIGHT; slot += LANES) {
                for (int k = 0; k < depth; k++) {
                    load(x, k * rows + i + slot).intoArray(rowPanel, WIDTH * k + slot);
                }
            }
        } else {
            for (int k = 0; k < depth; k++) {
                for (int slot = 0; slot < HEIGHT; slot++) rowPanel[WIDTH * k + slot] = x[k * rows + i + below(slot)];
            }
        }
        for (int slot = 0; slot < HEIGHT; slot++) rowPanel[WIDTH * depth + slot] = bias[i + below(slot)];
    }

    private void packColumns(int left, int right, double[] panel) {
        double[] x = b.tensor().values;
        if (b.transposed()) {
            for (int lane = 0; lane < LANES; lane++) {
                spread(x, (left + lane) * depth, panel, lane);
                spread(x, (right + lane) * depth, panel, LANES + lane);
            }
        } else {
            for (int k = 0; k < depth; k++) {
                load(x, k * columns + left).intoArray(panel, WIDTH * k);
                load(x, k * columns + right).intoArray(panel, WIDTH * k + LANES);
            }
        }
    }

    /** Puts a run of memory into the same slot of every term. */
    private void spread(double[] x, int from, double[] panel, int slot) {
        for (int k = 0; k < depth; k++) panel[WIDTH * k + slot] = x[from + k];
    }

    private void tile(double[] rowPanel, double[] columnPanel, double[] out, int left, int right) {
        DoubleVector left0 = ZERO, left1 = ZERO, left2 = ZERO, left3 = ZERO;
        DoubleVector right0 = ZERO, right1 = ZERO, right2 = ZERO, right3 = ZERO;
        int at = 0, end = WIDTH * depth;
        // Not a for loop: if it might run no times, the JIT often moves the sums between registers in every round.
        do {
            DoubleVector bLeft = load(columnPanel, at);
            DoubleVector bRight = load(columnPanel, at + LANES);
            DoubleVector a0 = ZERO.broadcast(rowPanel[at]);
            left0 = a0.mul(bLeft).add(left0);
            right0 = a0.mul(bRight).add(right0);
            DoubleVector a1 = ZERO.broadcast(rowPanel[at + 1]);
            left1 = a1.mul(bLeft).add(left1);
            right1 = a1.mul(bRight).add(right1);
            DoubleVector a2 = ZERO.broadcast(rowPanel[at + 2]);
            left2 = a2.mul(bLeft).add(left2);
            right2 = a2.mul(bRight).add(right2);
            DoubleVector a3 = ZERO.broadcast(rowPanel[at + 3]);
            left3 = a3.mul(bLeft).add(left3);
            right3 = a3.mul(bRight).add(right3);
            at += WIDTH;
        } while (at <= end);
        left0.intoArray(out, left);
        right0.intoArray(out, right);
        left1.intoArray(out, left + down1);
        right1.intoArray(out, right + down1);
        left2.intoArray(out, left + down2);
        right2.intoArray(out, right + down2);
        left3.intoArray(out, left + down3);
        right3.intoArray(out, right + down3);
    }
}
