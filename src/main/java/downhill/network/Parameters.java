package downhill.network;

import downhill.autograd.Tensor;
import java.util.List;
import java.util.stream.IntStream;

/** Tensors in the shape of a network's weights and biases, seen as one flat vector. */
public record Parameters(List<Tensor> tensors) {
    public Tensor weights(int layer) {
        return tensors.get(2 * layer);
    }

    public Tensor biases(int layer) {
        return tensors.get(2 * layer + 1);
    }

    public void load(double[] flat) {
        for (int i = 0, offset = 0; i < tensors.size(); i++) {
            double[] values = tensors.get(i).values();
            System.arraycopy(flat, offset, values, 0, values.length);
            offset += values.length;
        }
    }

    void store(double[] flat) {
        for (int i = 0, offset = 0; i < tensors.size(); i++) {
            double[] values = tensors.get(i).values();
            System.arraycopy(values, 0, flat, offset, values.length);
            offset += values.length;
        }
    }

    Parameters gradientOf(Tensor output) {
        return new Parameters(output.gradients(tensors));
    }

    Tensor dot(Parameters other) {
        return IntStream.range(0, tensors.size())
                .mapToObj(i -> tensors.get(i).times(other.tensors.get(i)).sum())
                .reduce(Tensor::plus)
                .orElseThrow();
    }
}
