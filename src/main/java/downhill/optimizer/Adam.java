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
public record Adam() implements Optimizer {
    public static final Setting<Double> BETA1 = Hyperparameters.retention("optimizer.beta1", 0.9);
    public static final Setting<Double> BETA2 = Hyperparameters.retention("optimizer.beta2", 0.999);

    @Override
    public String key() {
        return "adam";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(BETA1, BETA2, Hyperparameters.EPSILON);
    }

    @Override
    public List<String> memory() {
        return List.of("m", "v");
    }

    @Override
    public Rule rule(Settings settings) {
        double beta1 = settings.get(BETA1);
        double beta2 = settings.get(BETA2);
        double epsilon = settings.get(Hyperparameters.EPSILON);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0], v = descent.memory[1];
            double mHat = 1 / (1 - StrictMath.pow(beta1, descent.step + 1));
            double vHat = 1 / (1 - StrictMath.pow(beta2, descent.step + 1));
            // Two short loops, because the JIT does not vectorise one long one.
            for (int i = 0; i < theta.length; i++) {
                m[i] = beta1 * m[i] + (1 - beta1) * g[i];
                v[i] = beta2 * v[i] + (1 - beta2) * g[i] * g[i];
            }
            for (int i = 0; i < theta.length; i++) {
                theta[i] -= eta * mHat * m[i] / (Math.sqrt(vHat * v[i]) + epsilon);
            }
        };
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return stride;
    }
}
