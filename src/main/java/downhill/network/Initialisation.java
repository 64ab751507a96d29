package downhill.network;

import downhill.random.Draws;
import downhill.random.Purpose;

/** How a network's parameters are first chosen. Each is as {@code torch.nn.init} defines it. */
public enum Initialisation {
    /** As {@code torch.nn.Linear} starts: weights and biases uniform within ±1/√inputs. */
    DEFAULT,
    /** Weights uniform within ±√(6 / (inputs + outputs)), and biases 0. */
    XAVIER,
    /** Weights normal with variance 2 / inputs, and biases 0. */
    HE,
    ZEROS;

    public double[] start(Mlp mlp, int seed) {
        double[] theta = new double[mlp.size()];
        Draws draws = new Draws(seed, Purpose.WEIGHTS);
        for (int layer = 0; layer < mlp.layers(); layer++) {
            int inputs = mlp.widths().get(layer);
            int outputs = mlp.widths().get(layer + 1);
            int end = this == DEFAULT ? mlp.offset(layer + 1) : mlp.biasIndex(layer, 0);
            draws.at(layer);
            for (int i = mlp.offset(layer); i < end; i++) theta[i] = draw(draws, inputs, outputs);
        }
        return theta;
    }

    private double draw(Draws draws, int inputs, int outputs) {
        return switch (this) {
            case DEFAULT -> within(1 / Math.sqrt(inputs), draws);
            case XAVIER -> within(Math.sqrt(6.0 / (inputs + outputs)), draws);
            case HE -> Math.sqrt(2.0 / inputs) * draws.normal();
            case ZEROS -> 0;
        };
    }

    private static double within(double bound, Draws draws) {
        return draws.uniform(-bound, bound);
    }
}
