package downhill.network;

import downhill.autograd.Tensor;
import downhill.random.Draws;
import downhill.random.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shape of a multilayer perceptron. Its parameters lie in one vector in PyTorch's order: for each layer the
 * weights, outputs × inputs, and then the biases.
 *
 * @param widths the inputs, each hidden layer, and the outputs
 */
public record Mlp(List<Integer> widths, Activation activation) {
    public int layers() {
        return widths.size() - 1;
    }

    public int inputs() {
        return widths.get(0);
    }

    public int outputs() {
        return widths.get(layers());
    }

    /** Where a layer's weights begin in the vector. */
    public int offset(int layer) {
        return IntStream.range(0, layer)
                .map(i -> (widths.get(i) + 1) * widths.get(i + 1))
                .sum();
    }

    public int size() {
        return offset(layers());
    }

    /** As {@code torch.nn.Linear} starts: uniform within ±1/√inputs. */
    double[] randomStart(int seed) {
        double[] theta = new double[size()];
        Draws draws = new Draws(seed, Purpose.WEIGHTS);
        for (int layer = 0; layer < layers(); layer++) {
            double bound = 1 / Math.sqrt(widths.get(layer));
            draws.at(layer);
            for (int i = offset(layer), end = offset(layer + 1); i < end; i++) theta[i] = draws.uniform(-bound, bound);
        }
        return theta;
    }

    /** New variables in the shape of the weights and biases. */
    public Parameters parameters() {
        List<Tensor> tensors = new ArrayList<>();
        for (int layer = 0; layer < layers(); layer++) {
            tensors.add(Tensor.zeros(widths.get(layer + 1), widths.get(layer)));
            tensors.add(Tensor.zeros(widths.get(layer + 1), 1));
        }
        return new Parameters(tensors);
    }

    /** What each layer gives for inputs that hold one example in each column. The last layer is linear. */
    public List<Tensor> forward(Parameters parameters, Tensor inputs) {
        List<Tensor> results = new ArrayList<>();
        Tensor x = inputs;
        for (int layer = 0; layer < layers(); layer++) {
            Tensor sums = parameters.weights(layer).affine(x, parameters.biases(layer));
            x = layer < layers() - 1 ? activation.apply(sums) : sums;
            results.add(x);
        }
        return results;
    }
}
