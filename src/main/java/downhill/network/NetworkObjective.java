package downhill.network;

import downhill.data.Batches;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Task;
import downhill.optimizer.Objective;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A network's loss on a data set, as one runner meets it. */
final class NetworkObjective implements Objective {
    /** A large batch goes through in parts, so that its buffers stay small and in the processor's cache. */
    private static final int ROWS_AT_ONCE = 128;

    private final Mlp mlp;
    private final Loss loss;
    private final Dataset data;
    private final double[] start;
    private final Batches batches;
    private final int[] fileOrder;
    private final Parameters parameters;
    private final @Nullable Pass[] passBySize = new Pass[ROWS_AT_ONCE + 1];
    private @Nullable Parameters direction;
    private double @Nullable [] part;

    NetworkObjective(Mlp mlp, Loss loss, Dataset data, double[] start, Batches batches) {
        this.mlp = mlp;
        this.loss = loss;
        this.data = data;
        this.start = start;
        this.batches = batches;
        int most = Arrays.stream(Split.values())
                .mapToInt(split -> data.examples(split).rows())
                .max()
                .orElseThrow();
        fileOrder = IntStream.range(0, most).toArray();
        parameters = mlp.parameters();
    }

    @Override
    public double[] start() {
        return start.clone();
    }

    @Override
    public double evaluate(int step, double[] theta, double[] gradient) {
        return sum(Pass::gradient, theta, batches.order(step), batches.from(step), batches.to(step), gradient);
    }

    @Override
    public double[] gradient(double[] theta) {
        return overAllRows(Pass::gradient, theta);
    }

    @Override
    public double[] hessianTimes(double[] theta, double[] vector) {
        if (direction == null) direction = mlp.parameters();
        Parameters along = direction;
        along.load(vector);
        return overAllRows(pass -> pass.hessianTimes(along), theta);
    }

    private double[] overAllRows(Function<Pass, Parameters> derivative, double[] theta) {
        double[] result = new double[theta.length];
        sum(derivative, theta, fileOrder, 0, data.train().rows(), result);
        return result;
    }

    /** Writes a derivative of the mean loss over some training rows, and returns that loss. */
    private double sum(
            Function<Pass, Parameters> derivative, double[] theta, int[] order, int from, int to, double[] result) {
        parameters.load(theta);
        double total = 0;
        for (int next = from; next < to; next += ROWS_AT_ONCE) {
            Pass pass = pass(to - next);
            pass.load(data.train(), order, next, to - from);
            if (next == from) {
                derivative.apply(pass).store(result);
            } else {
                if (part == null) part = new double[theta.length];
                derivative.apply(pass).store(part);
                Vectors.addScaled(result, 1, part);
            }
            total += pass.loss();
        }
        return total;
    }

    @Override
    public Score score(Split split, double[] theta) {
        Examples examples = data.examples(split);
        int rows = examples.rows();
        if (rows == 0) return Score.NONE;
        parameters.load(theta);
        double total = 0;
        double correct = data.task() == Task.CLASSIFICATION ? 0 : Double.NaN;
        for (int next = 0; next < rows; next += ROWS_AT_ONCE) {
            Pass pass = pass(rows - next);
            pass.load(examples, fileOrder, next, rows);
            pass.forward();
            total += pass.loss();
            correct += pass.correct();
        }
        return new Score(rows, total, correct / rows);
    }

    private Pass pass(int rowsLeft) {
        int size = Math.min(rowsLeft, ROWS_AT_ONCE);
        Pass pass = passBySize[size];
        if (pass == null) {
            pass = new Pass(mlp, loss, parameters, size);
            passBySize[size] = pass;
        }
        return pass;
    }

    @Override
    public int batchesPerEpoch() {
        return batches.perEpoch();
    }

    @Override
    public double reach() {
        return Math.max(1, Vectors.norm(start));
    }

    @Override
    public double relief() {
        return score(Split.TRAIN, start).loss();
    }
}
