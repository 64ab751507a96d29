package downhill.surface;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import downhill.optimizer.Objective;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import java.util.List;

/** A surface as one runner meets it. */
final class SurfaceObjective implements Objective {
    private final Surface surface;
    private final double noise;
    private final Draws draws;
    private final Tensor x = Tensor.variable(0);
    private final Tensor y = Tensor.variable(0);
    private final Tensor loss;
    private final List<Tensor> slopes;
    private final Plan firstOrder;
    private final Tensor alongX = Tensor.variable(0);
    private final Tensor alongY = Tensor.variable(0);
    private final List<Tensor> bends;
    private final Plan secondOrder;

    SurfaceObjective(Surface surface, int seed) {
        this.surface = surface;
        noise = surface.settings().get(Surface.NOISE);
        draws = new Draws(seed, Purpose.NOISE);
        loss = surface.landscape().loss(x, y);
        slopes = loss.gradients(List.of(x, y));
        firstOrder = Plan.of(loss, slopes.get(0), slopes.get(1));
        bends = slopes.get(0).times(alongX).plus(slopes.get(1).times(alongY)).gradients(List.of(x, y));
        secondOrder = Plan.of(bends);
    }

    @Override
    public double[] start() {
        return surface.start().toArray();
    }

    @Override
    public double evaluate(int step, double[] theta, double[] gradient) {
        replay(firstOrder, theta);
        draws.at(step);
        for (int i = 0; i < 2; i++) {
            gradient[i] = slopes.get(i).value() + (noise == 0 ? 0 : noise * draws.normal());
        }
        return loss.value();
    }

    @Override
    public Score score(Split split, double[] theta) {
        if (split != Split.TRAIN) return Score.NONE;
        replay(firstOrder, theta);
        return new Score(1, loss.value(), Double.NaN);
    }

    @Override
    public double[] gradient(double[] theta) {
        replay(firstOrder, theta);
        return slopes.stream().mapToDouble(Tensor::value).toArray();
    }

    @Override
    public double[] hessianTimes(double[] theta, double[] vector) {
        alongX.set(vector[0]);
        alongY.set(vector[1]);
        replay(secondOrder, theta);
        return bends.stream().mapToDouble(Tensor::value).toArray();
    }

    private void replay(Plan plan, double[] theta) {
        x.values()[0] = theta[0];
        y.values()[0] = theta[1];
        plan.replay();
    }

    @Override
    public int batchesPerEpoch() {
        return 1;
    }

    @Override
    public double reach() {
        return surface.view().size();
    }

    @Override
    public double relief() {
        double[] heights = surface.landscape().sample(surface.view(), 17, 17).sorted();
        return heights.length == 0 ? 0 : heights[heights.length * 3 / 4] - heights[0];
    }
}
