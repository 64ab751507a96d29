package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/**
 * AdaDelta (Zeiler, 2012) is RMSProp that takes its step size from its own past steps.
 *
 * <pre>
 * v ← ρv + (1 − ρ)g²     d = g √(u + ε) / √(v + ε)     u ← ρu + (1 − ρ)d²     θ ← θ − ηd
 * </pre>
 */
public record AdaDelta() implements Optimizer {
    public static final Setting<Double> RHO = Hyperparameters.retention("optimizer.rho", 0.9);
    public static final Setting<Double> EPSILON = Hyperparameters.EPSILON.defaultingTo(1e-6);

    @Override
    public String key() {
        return "adadelta";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(RHO, EPSILON);
    }

    @Override
    public List<String> memory() {
        return List.of("v", "u", "\\sigma");
    }

    @Override
    public Rule rule(Settings settings) {
        double rho = settings.get(RHO);
        double epsilon = settings.get(EPSILON);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient;
            double[] v = descent.memory[0], u = descent.memory[1], sigma = descent.memory[2];
            for (int i = 0; i < theta.length; i++) {
                v[i] = rho * v[i] + (1 - rho) * g[i] * g[i];
                sigma[i] = Math.sqrt(v[i] + epsilon) / Math.sqrt(u[i] + epsilon);
                double d = g[i] / sigma[i];
                u[i] = rho * u[i] + (1 - rho) * d * d;
                theta[i] -= eta * d;
            }
        };
    }

    @Override
    public double divisor(Settings settings, Descent after, int i) {
        return after.memory[2][i];
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                "v \\gets \\rho v + (1 - \\rho)\\,g^2",
                "\\sigma = \\sqrt{v + \\varepsilon}\\,/\\sqrt{u + \\varepsilon}",
                "u \\gets \\rho u + (1 - \\rho)(g / \\sigma)^2",
                "\\Delta\\theta = -\\eta\\,g / \\sigma");
    }

    /** At η = 1 its first step is about 0.003 long, whatever the gradient. */
    @Override
    public double suitableRate(double plainRate, double stride) {
        return 100 * stride;
    }
}
