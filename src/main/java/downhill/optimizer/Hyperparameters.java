package downhill.optimizer;

import downhill.setting.Choice;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;

/** The settings that several optimizers share. */
public final class Hyperparameters {
    /** Whether a rule is as in {@code torch.optim}, or as Hung-yi Lee's machine-learning course writes it. */
    public enum Variant {
        PYTORCH,
        LECTURE
    }

    public static final Setting<Double> LEARNING_RATE =
            new Setting<>("optimizer.lr", Real.between(0, 1e100, Slide.log(1e-4, 10)), 1e-3);
    public static final Setting<Double> EPSILON =
            new Setting<>("optimizer.eps", Real.between(0, 1e100, Slide.log(1e-12, 1)), 1e-8);
    public static final Setting<Variant> VARIANT =
            new Setting<>("optimizer.variant", Choice.of(Variant.values()), Variant.PYTORCH);

    private Hyperparameters() {}

    /** How much of a running average is kept at each step. */
    static Setting<Double> retention(String id, double fallback) {
        return new Setting<>(id, Real.share(Slide.nines(0, 0.9999)), fallback);
    }

    static boolean isLecture(Settings settings) {
        return settings.get(VARIANT) == Variant.LECTURE;
    }
}
