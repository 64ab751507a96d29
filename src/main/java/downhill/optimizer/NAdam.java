package downhill.optimizer;

import downhill.setting.Settings;
import java.util.Arrays;
import java.util.List;

/**
 * NAdam (Dozat, 2016) is Adam with Nesterov's look ahead, and a momentum μ that rises from β₁/2 toward β₁.
 *
 * <pre>
 * μₜ = β₁(1 − ½ · 0.96^(0.004t))     p ← pμₜ     m̄ = μₜ₊₁m / (1 − pμₜ₊₁) + (1 − μₜ)g / (1 − p)
 * θ ← θ − η m̄ / (√v̂ + ε)
 * </pre>
 */
public record NAdam() implements AdamFamily {
    @Override
    public String key() {
        return "nadam";
    }

    @Override
    public List<String> memory() {
        return List.of("m", "v", "p");
    }

    @Override
    public Rule rule(Settings settings) {
        double beta1 = settings.get(Adam.BETA1);
        double beta2 = settings.get(Adam.BETA2);
        double epsilon = settings.get(Hyperparameters.EPSILON);
        return (descent, eta) -> {
            int t = descent.step + 1;
            double mu = momentum(beta1, t);
            double muNext = momentum(beta1, t + 1);
            double p = mu * (t == 1 ? 1 : descent.memory[2][0]);
            Arrays.fill(descent.memory[2], p);
            double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0], v = descent.memory[1];
            double ofM = muNext / (1 - p * muNext);
            double ofG = (1 - mu) / (1 - p);
            double vHat = AdamFamily.hat(beta2, t);
            for (int i = 0; i < theta.length; i++) {
                m[i] = AdamFamily.average(beta1, m[i], g[i]);
                v[i] = AdamFamily.averageSquare(beta2, v[i], g[i]);
                theta[i] -= eta * (ofM * m[i] + ofG * g[i]) / (Math.sqrt(vHat * v[i]) + epsilon);
            }
        };
    }

    private static double momentum(double beta1, int t) {
        return beta1 * (1 - 0.5 * StrictMath.pow(0.96, 0.004 * t));
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                AVERAGE,
                AVERAGE_SQUARE,
                "\\Delta\\theta = -\\eta\\,\\frac{\\mu_{t+1}\\hat m + (1 - \\mu_t)\\,\\hat g}{\\sqrt{\\hat v} + \\varepsilon}");
    }
}
