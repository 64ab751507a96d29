package downhill.network;

import downhill.autograd.Tensor;
import java.util.ArrayList;
import java.util.List;

/**
 * The shape of a multilayer perceptron. Its parameters lie in one vector in PyTorch's order: for each layer the
 * weights, outputs × inputs, and then the biases.
 *
 * @param widths the features, each hidden layer, and the outputs
 * @param numberedClasses how many classes a single output stands for under {@link Encoding#NUMBER}; otherwise 0
 */
public record Mlp(Features features, List<Integer> widths, Activation activation, int numberedClasses) {
    public Mlp(List<Integer> widths, Activation activation) {
        this(Features.plain(widths.getFirst()), widths, activation, 0);
    }

    public int layers() {
        return widths.size() - 1;
    }

    /** The width of the first layer's input, which counts every feature. */
    public int inputs() {
        return widths.getFirst();
    }

    public int outputs() {
        return widths.get(layers());
    }

    public List<Integer> hidden() {
        return widths.subList(1, layers());
    }

    /** Where a layer's weights begin in the vector. */
    public int offset(int layer) {
        int offset = 0;
        for (int i = 0; i < layer; i++) offset += (widths.get(i) + 1) * widths.get(i + 1);
        return offset;
    }

    public int weightIndex(int layer, int to, int from) {
        return offset(layer) + to * widths.get(layer) + from;
    }

    public int biasIndex(int layer, int unit) {
        return weightIndex(layer, widths.get(layer + 1), unit);
    }

    public int size() {
        return offset(layers());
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
        return forward(parameters, inputs, List.of());
    }

    /** With dropout's masks, which are none or one for each hidden layer. */
    List<Tensor> forward(Parameters parameters, Tensor inputs, List<Tensor> masks) {
        List<Tensor> results = new ArrayList<>();
        Tensor x = inputs;
        for (int layer = 0; layer < layers(); layer++) {
            Tensor sums = parameters.weights(layer).affine(x, parameters.biases(layer));
            x = layer < layers() - 1 ? activation.apply(sums) : sums;
            if (layer < masks.size()) x = x.times(masks.get(layer));
            results.add(x);
        }
        return results;
    }
}
