package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.List;

/** What Adam and its descendants share: running averages of the gradient and of its square. */
interface AdamFamily extends Optimizer {
    String AVERAGE = "m \\gets \\beta_1 m + (1 - \\beta_1)\\,g";
    String AVERAGE_SQUARE = "v \\gets \\beta_2 v + (1 - \\beta_2)\\,g^2";

    @Override
    default List<Setting<?>> hyperparameters() {
        return List.of(Adam.BETA1, Adam.BETA2, Hyperparameters.EPSILON);
    }

    @Override
    default List<String> memory() {
        return List.of("m", "v");
    }

    @Override
    default double divisor(Settings settings, Descent after, int i) {
        return Math.sqrt(after.memory[1][i] * hat(settings.get(Adam.BETA2), after.step))
                + settings.get(Hyperparameters.EPSILON);
    }

    @Override
    default double suitableRate(double plainRate, double stride) {
        return stride;
    }

    static double average(double beta1, double m, double g) {
        return beta1 * m + (1 - beta1) * g;
    }

    static double averageSquare(double beta2, double v, double g) {
        return beta2 * v + (1 - beta2) * g * g;
    }

    /** The factor that undoes the pull of starting an average at 0, once it has taken in t values. */
    static double hat(double beta, int t) {
        // Past this, βᵗ is too small to change a bit, and pow is slow and may allocate.
        return t * (1 - beta) > 40 ? 1 : 1 / (1 - StrictMath.pow(beta, t));
    }
}
