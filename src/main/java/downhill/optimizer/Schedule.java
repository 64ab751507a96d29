package downhill.optimizer;

import downhill.setting.Choice;
import downhill.setting.Group;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Whole;
import java.util.List;

/** The factor on the learning rate at each update: a straight warm-up, and then a decay. */
public record Schedule(int warmup, Decay decay, double gamma, int every, int length) {
    public enum Decay {
        NONE,
        STEP,
        EXPONENTIAL,
        COSINE,
        LINEAR,
        INVERSE_SQRT
    }

    private static final int LONGEST = 1_000_000_000;

    public static final Setting<Integer> WARMUP = new Setting<>("schedule.warmup", new Whole(0, LONGEST), 0);
    public static final Setting<Decay> DECAY = new Setting<>("schedule.decay", Choice.of(Decay.values()), Decay.NONE);
    public static final Setting<Integer> EVERY = new Setting<>("schedule.every", new Whole(1, LONGEST), 100);
    public static final Setting<Integer> LENGTH = new Setting<>("schedule.length", new Whole(1, LONGEST), 1000);
    private static final Setting<Double> STEP_GAMMA =
            new Setting<>("schedule.gamma", Real.between(0, 1, Slide.nines(0, 0.9999)), 0.5);
    private static final Setting<Double> EXPONENTIAL_GAMMA = STEP_GAMMA.defaultingTo(0.99);

    public static final Setting<Settings> SETTING =
            new Setting<>("schedule.schedule", Group.of(WARMUP, DECAY, STEP_GAMMA, EVERY, LENGTH), Settings.NONE);

    public static Schedule of(Settings settings) {
        Decay decay = settings.get(DECAY);
        return new Schedule(
                settings.get(WARMUP), decay, settings.get(gamma(decay)), settings.get(EVERY), settings.get(LENGTH));
    }

    /** The settings that shape this decay. */
    public static List<Setting<?>> settingsOf(Decay decay) {
        return switch (decay) {
            case NONE, INVERSE_SQRT -> List.of();
            case STEP -> List.of(STEP_GAMMA, EVERY);
            case EXPONENTIAL -> List.of(EXPONENTIAL_GAMMA);
            case COSINE, LINEAR -> List.of(LENGTH);
        };
    }

    public static Setting<Double> gamma(Decay decay) {
        return decay == Decay.EXPONENTIAL ? EXPONENTIAL_GAMMA : STEP_GAMMA;
    }

    public double factor(int t) {
        if (t < warmup) return (t + 1.0) / warmup;
        double u = t - warmup;
        return switch (decay) {
            case NONE -> 1;
            case STEP -> StrictMath.pow(gamma, Math.floor(u / every));
            case EXPONENTIAL -> StrictMath.pow(gamma, u);
            case COSINE -> (1 + StrictMath.cos(Math.PI * Math.min(u, length) / length)) / 2;
            case LINEAR -> 1 - Math.min(u, length) / length;
            case INVERSE_SQRT -> 1 / Math.sqrt(1 + u);
        };
    }
}
