package downhill.optimizer;

import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import java.util.List;

/**
 * AdamW (Loshchilov and Hutter, 2019) shrinks the parameters directly, so that Adam does not rescale the decay.
 *
 * <pre>
 * θ ← (1 − ηλ)θ, and then Adam's update
 * </pre>
 */
public record AdamW() implements AdamFamily {
    public static final Setting<Double> WEIGHT_DECAY =
            new Setting<>("optimizer.weightDecay", Real.between(0, 1e100, Slide.linear(0, 1)), 0.01);

    @Override
    public String key() {
        return "adamw";
    }

    @Override
    public List<Setting<?>> hyperparameters() {
        return List.of(Adam.BETA1, Adam.BETA2, Hyperparameters.EPSILON, WEIGHT_DECAY);
    }

    @Override
    public Rule rule(Settings settings) {
        double lambda = settings.get(WEIGHT_DECAY);
        Rule adam = new Adam().rule(settings);
        return (descent, eta) -> {
            for (int i = 0; i < descent.theta.length; i++) descent.theta[i] *= 1 - eta * lambda;
            adam.update(descent, eta);
        };
    }

    @Override
    public List<String> equations(Settings settings) {
        return List.of(
                AVERAGE,
                AVERAGE_SQUARE,
                "\\Delta\\theta = -\\eta\\,\\frac{\\hat m}{\\sqrt{\\hat v} + \\varepsilon} - \\eta\\lambda\\theta");
    }
}
