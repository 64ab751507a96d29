package downhill.surface;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import downhill.optimizer.Hessian;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A landscape's graph for a fixed number of points, whose θ is all their x and then all their y. One thread owns it. */
public final class Probe {
    private final int points;
    private final Tensor x;
    private final Tensor y;
    private final Tensor loss;
    private final Tensor slopeX;
    private final Tensor slopeY;
    private final Plan firstOrder;
    private List<Tensor> bends = List.of();
    private @Nullable Plan secondOrder;

    public Probe(Landscape landscape, int points) {
        this.points = points;
        x = Tensor.zeros(1, points);
        y = Tensor.zeros(1, points);
        loss = landscape.loss(x, y);
        List<Tensor> slopes = loss.gradients(List.of(x, y));
        slopeX = slopes.get(0);
        slopeY = slopes.get(1);
        firstOrder = Plan.of(loss, slopeX, slopeY);
    }

    /** Writes the gradients, laid out as θ is, and returns the losses, which the next call overwrites. */
    public double[] measure(double[] theta, double[] gradient) {
        replay(firstOrder, theta);
        System.arraycopy(slopeX.values(), 0, gradient, 0, points);
        System.arraycopy(slopeY.values(), 0, gradient, points, points);
        return loss.values();
    }

    /** Each point's Hessian times its own part of the vector. */
    double[] hessianTimes(double[] theta, double[] vector) {
        replay(secondOrder(), theta);
        double[] product = new double[theta.length];
        for (int i = 0; i < points; i++) {
            Hessian h = hessian(i);
            product[i] = h.xx() * vector[i] + h.xy() * vector[points + i];
            product[points + i] = h.xy() * vector[i] + h.yy() * vector[points + i];
        }
        return product;
    }

    /** For a probe of one point. */
    public Taylor around(Position position) {
        replay(secondOrder(), position.toArray());
        return new Taylor(position, loss.value(), slopeX.value(), slopeY.value(), hessian(0));
    }

    private Hessian hessian(int i) {
        return new Hessian(
                bends.get(0).values()[i], bends.get(1).values()[i], bends.get(2).values()[i]);
    }

    private Plan secondOrder() {
        if (secondOrder == null) {
            List<Tensor> ofSlopeX = slopeX.gradients(List.of(x, y));
            bends = List.of(ofSlopeX.get(0), ofSlopeX.get(1), slopeY.gradient(y));
            secondOrder = Plan.of(loss, slopeX, slopeY, bends.get(0), bends.get(1), bends.get(2));
        }
        return secondOrder;
    }

    private void replay(Plan plan, double[] theta) {
        System.arraycopy(theta, 0, x.values(), 0, points);
        System.arraycopy(theta, points, y.values(), 0, points);
        plan.replay();
    }
}
