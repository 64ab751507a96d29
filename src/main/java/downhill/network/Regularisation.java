package downhill.network;

import downhill.setting.Flag;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Whole;
import java.util.List;

/** The remedies for overfitting. Each is off until it is set. */
public final class Regularisation {
    private static final Real PENALTY = Real.between(0, 1e6, Slide.log(1e-6, 1));

    public static final Setting<Double> L1 = new Setting<>("network.l1", PENALTY, 0.0);
    public static final Setting<Double> L2 = new Setting<>("network.l2", PENALTY, 0.0);
    public static final Setting<Double> DROPOUT =
            new Setting<>("network.dropout", Real.share(Slide.linear(0, 0.9)), 0.0);
    public static final Setting<Double> JITTER =
            new Setting<>("network.jitter", Real.between(0, 100, Slide.linear(0, 0.5)), 0.0);
    public static final Setting<Boolean> MIRROR = new Setting<>("network.mirror", new Flag(), false);
    public static final Setting<Integer> PATIENCE = new Setting<>("network.patience", new Whole(0, 1_000_000_000), 0);
    public static final Setting<Integer> CHECK_EVERY =
            new Setting<>("network.checkEvery", new Whole(1, 1_000_000_000), 25);

    public static final List<Setting<?>> ALL = List.of(L1, L2, DROPOUT, JITTER, MIRROR, PATIENCE, CHECK_EVERY);

    private Regularisation() {}

    public static boolean isUsed(Settings network) {
        return ALL.stream()
                .anyMatch(setting ->
                        !setting.equals(CHECK_EVERY) && !network.get(setting).equals(setting.fallback()));
    }
}
