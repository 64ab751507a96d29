package downhill.network;

import downhill.data.Batches;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Task;
import downhill.optimizer.EarlyStopping;
import downhill.optimizer.Objective;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.setting.Settings;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A network's loss on a data set, as one runner meets it. */
final class NetworkObjective implements Objective {

    private final Mlp mlp;
    private final Loss loss;
    private final Dataset data;
    private final double[] start;
    private final Batches batches;
    private final int[] fileOrder;
    private final Parameters parameters;
    private final Feeder feeder;
    private final @Nullable Penalty penalty;
    private final EarlyStopping stopping;

    /** By whether they have dropout's masks, and then by size. */
    private final @Nullable Pass[][] passes = new Pass[2][Pass.MOST_ROWS + 1];

    private @Nullable Parameters direction;
    private double @Nullable [] part;

    NetworkObjective(Training training, int seed, Batches batches) {
        mlp = training.mlp(seed);
        loss = training.loss(seed);
        data = training.data().dataset(seed);
        start = training.start(seed);
        this.batches = batches;
        int most = Arrays.stream(Split.values())
                .mapToInt(split -> data.examples(split).rows())
                .max()
                .orElseThrow();
        fileOrder = IntStream.range(0, most).toArray();
        parameters = mlp.parameters();
        Settings network = training.network();
        feeder = new Feeder(mlp, data, network, seed);
        double l1 = network.get(Regularisation.L1);
        double l2 = network.get(Regularisation.L2);
        penalty = l1 > 0 || l2 > 0 ? new Penalty(mlp, parameters, l1, l2) : null;
        stopping = new EarlyStopping(network.get(Regularisation.CHECK_EVERY), network.get(Regularisation.PATIENCE));
    }

    @Override
    public double[] start() {
        return start.clone();
    }

    @Override
    public double evaluate(int step, double[] theta, double[] gradient) {
        feeder.begin(step);
        double mean =
                sum(Pass::gradient, theta, batches.order(step), batches.from(step), batches.to(step), true, gradient);
        return penalty == null ? mean : mean + penalty.addTo(gradient);
    }

    @Override
    public EarlyStopping stopping() {
        return stopping;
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
        sum(derivative, theta, fileOrder, 0, data.train().rows(), false, result);
        return result;
    }

    /** Writes a derivative of the mean loss over some training rows, and returns that loss. */
    private double sum(
            Function<Pass, Parameters> derivative,
            double[] theta,
            int[] order,
            int from,
            int to,
            boolean training,
            double[] result) {
        parameters.load(theta);
        double total = 0;
        for (int next = from; next < to; next += Pass.MOST_ROWS) {
            Pass pass = pass(to - next, training && feeder.dropsOut());
            feeder.feed(pass, data.train(), order, next, to - from, training);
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
        for (int next = 0; next < rows; next += Pass.MOST_ROWS) {
            Pass pass = pass(rows - next, false);
            feeder.feed(pass, examples, fileOrder, next, rows, false);
            pass.forward();
            total += pass.loss();
            correct += pass.correct();
        }
        return new Score(rows, total, correct / rows);
    }

    private Pass pass(int rowsLeft, boolean masked) {
        @Nullable Pass[] passBySize = passes[masked ? 1 : 0];
        int size = Math.min(rowsLeft, Pass.MOST_ROWS);
        Pass pass = passBySize[size];
        if (pass == null) {
            pass = new Pass(mlp, loss, parameters, size, masked);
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
