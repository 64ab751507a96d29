package downhill.optimizer;

import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.List;

/** A way to turn gradients into steps. It holds no state: that is the {@link Descent}'s. */
public interface Optimizer {
    /** One update of θ and the memory, at learning rate η. */
    interface Rule {
        void update(Descent descent, double eta);

        /** Comes before each update, for a rule that needs more of the loss than its gradient. */
        default void observe(Objective objective, Descent descent) {}
    }

    /** Its name in a file. */
    String key();

    /** Its settings beside the learning rate. */
    List<Setting<?>> hyperparameters();

    /** The LaTeX symbols of the values that it carries from step to step, which start at 0. Momentum is always m. */
    List<String> memory();

    Rule rule(Settings settings);

    /** The rule in LaTeX, a line for each assignment. */
    List<String> equations(Settings settings);

    /** A rate to start from, given one that suits plain descent and a good distance to move in one step. */
    double suitableRate(double plainRate, double stride);

    /** The σ by which the update that has just been made divided parameter i's rate. */
    default double divisor(Settings settings, Descent after, int i) {
        return 1;
    }

    /** On a parabola of curvature λ it converges only while ηλ is below this. NaN where there is no such bound. */
    default double stabilityBound(Settings settings) {
        return Double.NaN;
    }

    default boolean suits(Problem problem) {
        return true;
    }

    default String label() {
        return Text.of("optimizer." + key());
    }
}
