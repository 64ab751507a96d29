package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/**
 * Momentum that looks one move ahead, in PyTorch's form.
 *
 * <pre>
 * m ← μm + g     θ ← θ − η(g + μm)
 * </pre>
 */
public record Nesterov() implements Optimizer {
    @Override
    public String key() {
        return "nesterov";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(Momentum.MOMENTUM);
    }

    @Override
    public List<String> memory() {
        return List.of("m");
    }

    @Override
    public Rule rule(Settings settings) {
        double mu = settings.get(Momentum.MOMENTUM);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0];
            for (int i = 0; i < theta.length; i++) {
                m[i] = mu * m[i] + g[i];
                theta[i] -= eta * (g[i] + mu * m[i]);
            }
        };
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of("m \\gets \\mu m + g", "\\Delta\\theta = -\\eta\\,(g + \\mu m)");
    }

    @Override
    public double stabilityBound(Settings settings) {
        double mu = settings.get(Momentum.MOMENTUM);
        return 2 * (1 + mu) / (1 + 2 * mu);
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return 0.3 * plainRate;
    }
}
