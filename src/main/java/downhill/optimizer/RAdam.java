package downhill.optimizer;

import downhill.setting.Settings;
import java.util.List;

/**
 * RAdam (Liu and others, 2020) has warm-up built in. It does not divide by √v̂ until v holds enough gradients, and
 * then damps the step by a factor r that rises toward 1.
 */
public record RAdam() implements AdamFamily {
    @Override
    public String key() {
        return "radam";
    }

    @Override
    public Rule rule(Settings settings) {
        double beta1 = settings.get(Adam.BETA1);
        double beta2 = settings.get(Adam.BETA2);
        double epsilon = settings.get(Hyperparameters.EPSILON);
        return (descent, eta) -> {
            double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0], v = descent.memory[1];
            double rate = eta * AdamFamily.hat(beta1, descent.step + 1);
            double trust = trust(beta2, descent.step + 1);
            for (int i = 0; i < theta.length; i++) {
                m[i] = AdamFamily.average(beta1, m[i], g[i]);
                v[i] = AdamFamily.averageSquare(beta2, v[i], g[i]);
                theta[i] -= trust == 0 ? rate * m[i] : rate * trust * m[i] / (Math.sqrt(v[i]) + epsilon);
            }
        };
    }

    /** r√(1 − β₂ᵗ), or 0 while the effective number ρ of gradients in v is at most 5. */
    private static double trust(double beta2, int t) {
        double left = StrictMath.pow(beta2, t);
        double most = 2 / (1 - beta2) - 1;
        double rho = most - 2.0 * t * left / (1 - left);
        return rho <= 5 ? 0 : Math.sqrt((1 - left) * (rho - 4) * (rho - 2) * most / ((most - 4) * (most - 2) * rho));
    }

    @Override
    public double divisor(Settings settings, Descent after, int i) {
        double trust = trust(settings.get(Adam.BETA2), after.step);
        return trust == 0 ? 1 : (Math.sqrt(after.memory[1][i]) + settings.get(Hyperparameters.EPSILON)) / trust;
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                AVERAGE,
                AVERAGE_SQUARE,
                "\\Delta\\theta = -\\eta\\,\\hat m \\cdot \\begin{cases} r_t / \\sqrt{\\hat v} & \\rho_t > 5 \\\\ 1 & \\rho_t \\le 5 \\end{cases}");
    }

    /** Its first updates are plain momentum, so the rate must suit plain descent too. */
    @Override
    public double suitableRate(double plainRate, double stride) {
        return Math.min(2 * plainRate, 2 * stride);
    }
}
