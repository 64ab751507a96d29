package downhill.network;

import downhill.autograd.Activations;
import downhill.autograd.Tensor;

/** What follows each hidden layer. */
public enum Activation {
    LINEAR,
    SIGMOID,
    HARD_SIGMOID,
    TANH,
    RELU,
    LEAKY_RELU,
    GELU,
    SOFTPLUS;

    public Tensor apply(Tensor x) {
        return switch (this) {
            case LINEAR -> x;
            case SIGMOID -> Activations.sigmoid(x);
            case HARD_SIGMOID -> Activations.hardSigmoid(x);
            case TANH -> Activations.tanh(x);
            case RELU -> Activations.relu(x);
            case LEAKY_RELU -> Activations.leakyRelu(x);
            case GELU -> Activations.gelu(x);
            case SOFTPLUS -> Activations.softplus(x);
        };
    }
}
