package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/**
 * RMSProp is AdaGrad that forgets. PyTorch starts v at 0; the lecture starts it at g₀².
 *
 * <pre>
 * v ← αv + (1 − α)g²     θ ← θ − ηg / (√v + ε)
 * </pre>
 */
public record RmsProp() implements Optimizer {
    public static final Setting<Double> ALPHA = Hyperparameters.retention("optimizer.alpha", 0.99);

    @Override
    public String key() {
        return "rmsprop";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(ALPHA, Hyperparameters.EPSILON, Hyperparameters.VARIANT);
    }

    @Override
    public List<String> memory() {
        return List.of("v");
    }

    @Override
    public Rule rule(Settings settings) {
        double usualAlpha = settings.get(ALPHA);
        double epsilon = settings.get(Hyperparameters.EPSILON);
        boolean lecture = Hyperparameters.isLecture(settings);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, v = descent.memory[0];
            double alpha = lecture && descent.step == 0 ? 0 : usualAlpha;
            for (int i = 0; i < theta.length; i++) {
                v[i] = alpha * v[i] + (1 - alpha) * g[i] * g[i];
                theta[i] -= eta * g[i] / (Math.sqrt(v[i]) + epsilon);
            }
        };
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return stride;
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                "v \\gets \\alpha v + (1 - \\alpha)\\,g^2",
                "\\Delta\\theta = -\\eta\\,\\frac{g}{\\sqrt{v} + \\varepsilon}");
    }

    @Override
    public double divisor(Settings settings, Descent after, int i) {
        return Math.sqrt(after.memory[0][i]) + settings.get(Hyperparameters.EPSILON);
    }
}
