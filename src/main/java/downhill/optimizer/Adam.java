package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/**
 * Adam (Kingma and Ba, 2015) is momentum and RMSProp together. The hats undo the pull of starting m and v at 0.
 *
 * <pre>
 * m ← β₁m + (1 − β₁)g     v ← β₂v + (1 − β₂)g²     θ ← θ − η m̂ / (√v̂ + ε)
 * </pre>
 */
public record Adam() implements AdamFamily {
    public static final Setting<Double> BETA1 = Hyperparameters.retention("optimizer.beta1", 0.9);
    public static final Setting<Double> BETA2 = Hyperparameters.retention("optimizer.beta2", 0.999);

    @Override
    public String key() {
        return "adam";
    }

    @Override
    public Rule rule(Settings settings) {
        double beta1 = settings.get(BETA1);
        double beta2 = settings.get(BETA2);
        double epsilon = settings.get(Hyperparameters.EPSILON);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0], v = descent.memory[1];
            double mHat = AdamFamily.hat(beta1, descent.step + 1);
            double vHat = AdamFamily.hat(beta2, descent.step + 1);
            for (int i = 0; i < theta.length; i++) {
                m[i] = AdamFamily.average(beta1, m[i], g[i]);
                v[i] = AdamFamily.averageSquare(beta2, v[i], g[i]);
                theta[i] -= eta * mHat * m[i] / (Math.sqrt(vHat * v[i]) + epsilon);
            }
        };
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                AVERAGE, AVERAGE_SQUARE, "\\Delta\\theta = -\\eta\\,\\frac{\\hat m}{\\sqrt{\\hat v} + \\varepsilon}");
    }
}
