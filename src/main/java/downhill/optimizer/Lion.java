package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/**
 * Lion (Chen and others, 2023) keeps only the sign of its momentum, so that every parameter moves by η.
 *
 * <pre>
 * θ ← θ − η(sign(β₁m + (1 − β₁)g) + λθ)     m ← β₂m + (1 − β₂)g
 * </pre>
 */
public record Lion() implements Optimizer {
    public static final Setting<Double> BETA1 = Hyperparameters.retention("optimizer.lion.beta1", 0.9);
    public static final Setting<Double> BETA2 = Hyperparameters.retention("optimizer.lion.beta2", 0.99);
    public static final Setting<Double> WEIGHT_DECAY = AdamW.WEIGHT_DECAY.defaultingTo(0.0);

    @Override
    public String key() {
        return "lion";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(BETA1, BETA2, WEIGHT_DECAY);
    }

    @Override
    public List<String> memory() {
        return List.of("m");
    }

    @Override
    public Rule rule(Settings settings) {
        double beta1 = settings.get(BETA1);
        double beta2 = settings.get(BETA2);
        double lambda = settings.get(WEIGHT_DECAY);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0];
            for (int i = 0; i < theta.length; i++) {
                theta[i] -= eta * (Math.signum(beta1 * m[i] + (1 - beta1) * g[i]) + lambda * theta[i]);
                m[i] = beta2 * m[i] + (1 - beta2) * g[i];
            }
        };
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                "c = \\beta_1 m + (1 - \\beta_1)\\,g",
                "\\Delta\\theta = -\\eta\\,(\\mathrm{sign}\\,c + \\lambda\\theta)",
                "m \\gets \\beta_2 m + (1 - \\beta_2)\\,g");
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return 0.3 * stride;
    }
}
