package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/**
 * AdaGrad (Duchi, Hazan and Singer, 2011) slows each parameter by the gradients that it has seen.
 *
 * <pre>
 * s ← s + g²     θ ← θ − ηg / (σ + ε)     PyTorch: σ = √s     lecture: σ = √(s / (t + 1))
 * </pre>
 */
public record AdaGrad() implements Optimizer {
    public static final Setting<Double> EPSILON = Hyperparameters.EPSILON.defaultingTo(1e-10);

    @Override
    public String key() {
        return "adagrad";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(EPSILON, Hyperparameters.VARIANT);
    }

    @Override
    public List<String> memory() {
        return List.of("s");
    }

    @Override
    public Rule rule(Settings settings) {
        double epsilon = settings.get(EPSILON);
        boolean lecture = Hyperparameters.isLecture(settings);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, s = descent.memory[0];
            double weight = lecture ? 1.0 / (descent.step + 1) : 1;
            for (int i = 0; i < theta.length; i++) {
                s[i] += g[i] * g[i];
                theta[i] -= eta * g[i] / (Math.sqrt(weight * s[i]) + epsilon);
            }
        };
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return 10 * stride;
    }

    @Override
    public List<String> equations(Settings settings) {
        String mean = Hyperparameters.isLecture(settings) ? "s / (t + 1)" : "s";
        return List.of("s \\gets s + g^2", "\\Delta\\theta = -\\eta\\,\\frac{g}{\\sqrt{" + mean + "} + \\varepsilon}");
    }

    @Override
    public double divisor(Settings settings, Descent after, int i) {
        return Math.sqrt(after.memory[0][i] / (Hyperparameters.isLecture(settings) ? after.step : 1))
                + settings.get(EPSILON);
    }
}
