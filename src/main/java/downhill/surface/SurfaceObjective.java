package downhill.surface;

import downhill.autograd.Tensor;
import downhill.data.Batches;
import downhill.optimizer.Objective;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A surface as one runner meets it, or as several do at once, each with its own seed. θ holds all their x and then all
 * their y. Each gets the very bits that it would get alone.
 */
public final class SurfaceObjective implements Objective {
    /** A graph for batches of one size. Each column of u and v is one runner's batch. */
    private record BatchGraph(Tensor u, Tensor v, Probe probe) {}

    private final Surface surface;
    private final int runners;
    private final List<Position> samples;
    private final double noise;
    private final Draws[] draws;
    private final Batches[] batches;
    private final @Nullable BatchGraph[] graphsBySize;
    private @Nullable Probe whole;

    /** Runner i has the seed {@code firstSeed + i * seedGap}. */
    public SurfaceObjective(Surface surface, int batchSize, int runners, int firstSeed, int seedGap) {
        this.surface = surface;
        this.runners = runners;
        samples = surface.samples(Split.TRAIN);
        noise = surface.get(Surface.NOISE);
        int[] seeds = IntStream.range(0, seedGap == 0 ? 1 : runners)
                .map(i -> firstSeed + i * seedGap)
                .toArray();
        draws = Arrays.stream(seeds)
                .mapToObj(seed -> new Draws(seed, Purpose.NOISE))
                .toArray(Draws[]::new);
        batches = Arrays.stream(seeds)
                .mapToObj(seed -> new Batches(seed, Math.max(1, samples.size()), batchSize, true))
                .toArray(Batches[]::new);
        graphsBySize = new BatchGraph[samples.size()];
    }

    @Override
    public double[] start() {
        return surface.start().toArray();
    }

    @Override
    public double evaluate(int step, double[] theta, double[] gradient) {
        return losses(step, theta, gradient)[0];
    }

    /** Every runner's loss at this step, until the next call. Writes their gradients. */
    public double[] losses(int step, double[] theta, double[] gradient) {
        double[] losses = (batchesPerEpoch() == 1 ? whole() : batch(step)).measure(theta, gradient);
        double noiseX = 0, noiseY = 0;
        for (int i = 0; noise > 0 && i < runners; i++) {
            if (i < draws.length) {
                noiseX = noise * draws[i].at(step).normal();
                noiseY = noise * draws[i].normal();
            }
            gradient[i] += noiseX;
            gradient[runners + i] += noiseY;
        }
        return losses;
    }

    private Probe batch(int step) {
        int from = batches[0].from(step);
        int size = batches[0].to(step) - from;
        BatchGraph graph = graphsBySize[size];
        if (graph == null) graphsBySize[size] = graph = graphOf(size);
        for (int i = 0; i < runners; i++) {
            int[] order = batches[i % batches.length].order(step);
            for (int row = 0; row < size; row++) {
                Position sample = samples.get(order[from + row]);
                graph.u.values()[row * runners + i] = sample.x();
                graph.v.values()[row * runners + i] = sample.y();
            }
        }
        return graph.probe;
    }

    private BatchGraph graphOf(int size) {
        Tensor u = Tensor.zeros(size, runners);
        Tensor v = Tensor.zeros(size, runners);
        return new BatchGraph(u, v, new Probe((x, y) -> SampledLandscape.mean(surface.formula(), x, y, u, v), runners));
    }

    private Probe whole() {
        if (whole == null) whole = new Probe(surface.landscape(), runners);
        return whole;
    }

    @Override
    public Score score(Split split, double[] theta) {
        if (split == Split.TRAIN) {
            return new Score(
                    Math.max(1, samples.size()), whole().measure(theta, new double[theta.length])[0], Double.NaN);
        }
        int rows = surface.samples(split).size();
        return rows == 0 ? Score.NONE : new Score(rows, surface.testLandscape().height(Position.of(theta)), Double.NaN);
    }

    @Override
    public double[] gradient(double[] theta) {
        double[] gradient = new double[theta.length];
        whole().measure(theta, gradient);
        return gradient;
    }

    @Override
    public double[] hessianTimes(double[] theta, double[] vector) {
        return whole().hessianTimes(theta, vector);
    }

    @Override
    public int batchesPerEpoch() {
        return batches[0].perEpoch();
    }

    @Override
    public double reach() {
        return surface.view().size();
    }

    /** The top quarter is left out, since walls can be of any height, unless a peak on level ground is all there is. */
    @Override
    public double relief() {
        double[] heights = surface.landscape().sample(surface.view(), 17, 17).sorted();
        if (heights.length == 0) return 0;
        double lower = heights[heights.length * 3 / 4] - heights[0];
        double all = heights[heights.length - 1] - heights[0];
        return lower < 1e-3 * all ? all : lower;
    }
}
