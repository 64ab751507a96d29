package downhill.network;

import downhill.autograd.Functions;
import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** l1·Σ|w| + l2·Σw² over a network's weights, but not its biases. */
final class Penalty {
    private final Mlp mlp;
    private final Tensor size;
    private final List<Tensor> gradients;
    private final Plan plan;

    Penalty(Mlp mlp, Parameters parameters, double l1, double l2) {
        this.mlp = mlp;
        List<Tensor> weights =
                IntStream.range(0, mlp.layers()).mapToObj(parameters::weights).toList();
        Tensor total = Tensor.constant(0);
        for (Tensor w : weights) {
            if (l1 > 0) total = total.plus(Functions.abs(w).sum().times(l1));
            if (l2 > 0) total = total.plus(w.pow(2).sum().times(l2));
        }
        size = total;
        gradients = size.gradients(weights);
        plan = Plan.of(Stream.concat(Stream.of(size), gradients.stream()).toList());
    }

    /** Adds the penalty's gradient at the parameters' present values, and returns the penalty. */
    double addTo(double[] gradient) {
        plan.replay();
        for (int layer = 0; layer < mlp.layers(); layer++) {
            double[] share = gradients.get(layer).values();
            for (int i = 0, offset = mlp.offset(layer); i < share.length; i++) gradient[offset + i] += share[i];
        }
        return size.value();
    }
}
