package downhill.analysis;

import downhill.data.Batches;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Split;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.surface.Model;
import downhill.surface.Surface;
import java.util.ArrayList;
import java.util.List;

/** The second setting of a sweep, which belongs to the runner or to the surface. */
public record SweepAxis(Setting<?> setting, Slide slide) {
    /** The settings that can be swept for this runner, the most telling first. */
    public static List<SweepAxis> choices(Surface surface, Runner runner) {
        List<SweepAxis> axes = new ArrayList<>();
        int samples = surface.samples(Split.TRAIN).size();
        runner.optimizer().hyperparameters().stream()
                .filter(each -> !each.key().equals("eps"))
                .forEach(each -> add(each, axes));
        if (samples > 1) axes.add(new SweepAxis(Batches.SIZE, Slide.log(1, samples)));
        if (surface.model() == Model.QUADRATIC) add(Surface.CONDITION, axes);
        add(Surface.NOISE, axes);
        return axes;
    }

    private static void add(Setting<?> setting, List<SweepAxis> axes) {
        if (setting.kind() instanceof Real real) axes.add(new SweepAxis(setting, real.slide()));
    }

    /** The value at a share of the way along the axis. */
    public double value(double share) {
        return setting.equals(Batches.SIZE) ? Math.rint(slide.value(share)) : slide.value(share);
    }

    public double valueIn(Experiment experiment, Runner runner) {
        Settings owner = isOfSurface() ? ((Surface) experiment.problem()).settings() : runner.settings();
        return ((Number) owner.get(setting)).doubleValue();
    }

    /** The runner alone, with the two swept settings fixed, so that all the cells of one sweep lead to equal values. */
    public Experiment neutral(Experiment experiment, Runner runner) {
        return applied(
                experiment.withRunners(List.of(runner.with(Hyperparameters.LEARNING_RATE, 0.0))),
                runner.lane(),
                value(0.5));
    }

    Experiment applied(Experiment experiment, int lane, double value) {
        return isOfSurface()
                ? experiment.withProblem(new Surface(set(((Surface) experiment.problem()).settings(), setting, value)))
                : experiment.withRunner(lane, runner -> runner.with(set(runner.settings(), setting, value)));
    }

    private boolean isOfSurface() {
        return Surface.GROUP.members().contains(setting);
    }

    private static <T> Settings set(Settings settings, Setting<T> setting, double value) {
        return settings.with(setting, setting.kind().read(value));
    }
}
