package downhill.network;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import downhill.data.Examples;
import downhill.random.Draws;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A network's recorded graph for a fixed number of rows. The derivatives are recorded when first asked for. */
final class Pass {
    /** A large batch goes through in parts, so that its buffers stay small and in the processor's cache. */
    static final int MOST_ROWS = 128;

    /** A recorded derivative of the loss by the parameters. */
    private record Derivative(Parameters result, Plan plan) {}

    private final Parameters parameters;
    private final Tensor rows;
    private final Tensor targets;
    private final Tensor outputs;
    private final List<Tensor> masks;
    private final int numberedClasses;

    /** One over the size of the whole batch, of which these rows may be a part. */
    private final Tensor weight = Tensor.variable(1);

    private final Tensor loss;
    private final Plan forward;
    private @Nullable Derivative first;
    private @Nullable Derivative second;

    Pass(Mlp mlp, Loss measure, Parameters parameters, int size, boolean masked) {
        this.parameters = parameters;
        rows = Tensor.zeros(size, mlp.inputs());
        targets = Tensor.zeros(mlp.outputs(), size);
        masks = masked
                ? mlp.hidden().stream().map(width -> Tensor.zeros(width, size)).toList()
                : List.of();
        numberedClasses = mlp.numberedClasses();
        outputs = mlp.forward(parameters, rows.transpose(), masks).get(mlp.layers() - 1);
        loss = measure.ofEach(outputs, targets).sum().times(weight);
        forward = Plan.of(loss);
    }

    int size() {
        return rows.rows();
    }

    /** Takes the examples {@code order[from]} and on, as part of a batch of {@code total}. */
    void load(Examples examples, int[] order, int from, int total) {
        int width = examples.width();
        double[] wanted = targets.values();
        Arrays.fill(wanted, 0);
        for (int i = 0; i < size(); i++) {
            int row = order[from + i];
            System.arraycopy(examples.inputs(), row * width, rows.values(), i * width, width);
            if (targets.rows() == 1) {
                wanted[i] = examples.targets()[row];
            } else {
                int label = (int) examples.targets()[row];
                wanted[label * size() + i] = 1;
            }
        }
        weight.values()[0] = 1.0 / total;
    }

    /** Inverted dropout: a unit that is kept is scaled up, so that its mean is what scoring sees without a mask. */
    void drawMasks(double rate, Draws draws) {
        double kept = 1 / (1 - rate);
        for (int row = 0, size = size(); row < size; row++) {
            for (int layer = 0; layer < masks.size(); layer++) {
                double[] mask = masks.get(layer).values();
                for (int at = row; at < mask.length; at += size) mask[at] = draws.uniform() < rate ? 0 : kept;
            }
        }
    }

    void forward() {
        forward.replay();
    }

    /** These rows' part of the batch's mean loss, as of the last {@link #forward} or {@link #gradient}. */
    double loss() {
        return loss.value();
    }

    /** How many of the rows have their largest output at their own class. */
    int correct() {
        if (numberedClasses > 0) return correctlyRounded();
        double[] logits = outputs.values();
        int correct = 0;
        for (int i = 0; i < size(); i++) {
            int best = i;
            for (int at = i + size(); at < logits.length; at += size()) {
                if (logits[at] > logits[best]) best = at;
            }
            correct += (int) targets.values()[best];
        }
        return correct;
    }

    private int correctlyRounded() {
        int correct = 0;
        for (int i = 0; i < size(); i++) {
            double nearest = Math.min(Math.max(Math.rint(outputs.values()[i]), 1), numberedClasses);
            if (nearest == targets.values()[i]) correct++;
        }
        return correct;
    }

    Parameters gradient() {
        if (first == null) first = derivativeOf(loss);
        first.plan.replay();
        return first.result;
    }

    /** Hv is the gradient of g · v. The direction must be the same variables at each call. */
    Parameters hessianTimes(Parameters direction) {
        if (second == null) second = derivativeOf(parameters.gradientOf(loss).dot(direction));
        second.plan.replay();
        return second.result;
    }

    private Derivative derivativeOf(Tensor output) {
        Parameters result = parameters.gradientOf(output);
        return new Derivative(
                result,
                Plan.of(Stream.concat(Stream.of(output), result.tensors().stream())
                        .toList()));
    }
}
