package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/** Plain gradient descent: θ ← θ − ηg. */
public record Sgd() implements Optimizer {
    @Override
    public String key() {
        return "sgd";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of();
    }

    @Override
    public List<String> memory() {
        return List.of();
    }

    @Override
    public Rule rule(Settings settings) {
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient;
            for (int i = 0; i < theta.length; i++) {
                theta[i] -= eta * g[i];
            }
        };
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return plainRate;
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of("\\Delta\\theta = -\\eta\\,g");
    }

    @Override
    public double stabilityBound(Settings settings) {
        return 2;
    }
}
