package downhill.network;

import downhill.data.Examples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Finds the ReLU units that are 0 on every training row. No gradient reaches their weights. */
public final class DeadUnits {
    private static final int ROWS_AT_ONCE = 128;

    private DeadUnits() {}

    /** For each hidden layer, the dead units' numbers. */
    public static List<BitSet> of(Mlp mlp, Predictor predictor, Examples rows) {
        List<BitSet> dead = new ArrayList<>();
        for (int width : mlp.hidden()) {
            BitSet suspects = new BitSet();
            if (mlp.activation() == Activation.RELU) suspects.set(0, width);
            dead.add(suspects);
        }
        for (int from = 0; from < rows.rows() && !dead.stream().allMatch(BitSet::isEmpty); from += ROWS_AT_ONCE) {
            if (Thread.currentThread().isInterrupted()) throw new CancellationException();
            double[][] points = new double[rows.width()][Math.min(ROWS_AT_ONCE, rows.rows() - from)];
            for (int input = 0; input < points.length; input++) {
                for (int i = 0; i < points[input].length; i++) points[input][i] = rows.input(from + i, input);
            }
            double[][][] values = predictor.activations(points);
            for (int layer = 0; layer < dead.size(); layer++) {
                for (int unit : dead.get(layer).stream().toArray()) {
                    if (Arrays.stream(values[layer + 1][unit]).anyMatch(value -> value != 0))
                        dead.get(layer).clear(unit);
                }
            }
        }
        return dead;
    }
}
