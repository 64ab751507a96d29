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
    }

    /** Its name in a file. */
    String key();

    /** Its settings beside the learning rate. */
    List<Setting<?>> hyperparameters();

    /** The symbols of the values that it carries from step to step, which start at 0. */
    List<String> memory();

    Rule rule(Settings settings);

    /** A rate to start from, given one that suits plain descent and a good distance to move in one step. */
    double suitableRate(double plainRate, double stride);

    default String label() {
        return Text.of("optimizer." + key());
    }
}
