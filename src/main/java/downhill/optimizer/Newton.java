package downhill.optimizer;

import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import java.util.Arrays;
import java.util.List;

/**
 * Newton's method heads for the level point of the second-order model, be that a minimum, a saddle or a maximum.
 *
 * <pre>
 * θ ← θ − η(H + δI)⁻¹g
 * </pre>
 *
 * It is for two parameters. A longer θ is many points at once: all their x, and then all their y.
 */
public record Newton() implements Optimizer {
    public static final Setting<Double> DAMPING =
            new Setting<>("optimizer.damping", Real.between(0, 1e100, Slide.linear(0, 5)), 0.0);

    @Override
    public String key() {
        return "newton";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(DAMPING);
    }

    /** The Hessian's two rows. */
    @Override
    public List<String> memory() {
        return List.of("H_1", "H_2");
    }

    @Override
    public Rule rule(Settings settings) {
        double damping = settings.get(DAMPING);
        return new Rule() {
            @Override
            public void observe(Objective objective, Descent descent) {
                int points = descent.theta.length / 2;
                for (int axis = 0; axis < 2; axis++) {
                    double[] unit = new double[2 * points];
                    Arrays.fill(unit, axis * points, (axis + 1) * points, 1);
                    descent.memory[axis] = objective.hessianTimes(descent.theta, unit);
                }
            }

            @Override
            public void update(Descent descent, double eta) {
                double[] theta = descent.theta, g = descent.gradient;
                double[][] h = descent.memory;
                for (int x = 0, y = theta.length / 2; y < theta.length; x++, y++) {
                    double[] move = new Hessian(h[0][x] + damping, h[0][y], h[1][y] + damping).solve(g[x], g[y]);
                    theta[x] -= eta * move[0];
                    theta[y] -= eta * move[1];
                }
            }
        };
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of("\\Delta\\theta = -\\eta\\,(H + \\delta I)^{-1} g");
    }

    @Override
    public double suitableRate(double plainRate, double stride) {
        return 0.1;
    }

    @Override
    public boolean suits(Problem problem) {
        return problem.hasTwoParameters();
    }
}
