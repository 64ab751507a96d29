package downhill.optimizer;

import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import java.util.List;

/**
 * Descent that keeps part of its last move. The two forms agree while η is constant.
 *
 * <pre>
 * PyTorch   m ← μm + g      θ ← θ − ηm
 * lecture   m ← μm − ηg     θ ← θ + m
 * </pre>
 */
public record Momentum() implements Optimizer {
    public static final Setting<Double> MOMENTUM =
            new Setting<>("optimizer.momentum.momentum", Real.share(Slide.linear(0, 0.99)), 0.9);

    @Override
    public String key() {
        return "momentum";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(MOMENTUM, Hyperparameters.VARIANT);
    }

    @Override
    public List<String> memory() {
        return List.of("m");
    }

    @Override
    public Rule rule(Settings settings) {
        double mu = settings.get(MOMENTUM);
        return Hyperparameters.isLecture(settings)
                ? (descent, eta) -> update(descent, mu, -eta, 1)
                : (descent, eta) -> update(descent, mu, 1, -eta);
    }

    private static void update(Descent descent, double mu, double intoMemory, double intoTheta) {
        double[] theta = descent.theta, g = descent.gradient, m = descent.memory[0];
        for (int i = 0; i < theta.length; i++) {
            m[i] = mu * m[i] + intoMemory * g[i];
            theta[i] += intoTheta * m[i];
        }
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return 0.3 * plainRate;
    }

    @Override
    public List<String> equations(Settings settings) {
        return Hyperparameters.isLecture(settings)
                ? List.of("m \\gets \\mu m - \\eta\\,g", "\\Delta\\theta = m")
                : List.of("m \\gets \\mu m + g", "\\Delta\\theta = -\\eta\\,m");
    }

    @Override
    public double stabilityBound(Settings settings) {
        return 2 * (1 + settings.get(MOMENTUM));
    }
}
