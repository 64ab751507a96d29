package downhill.experiment;

import downhill.network.Training;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.List;

/** Parameters that were given or edited belong to one shape of network. A change of shape lets go of them. */
final class Reshaping {
    private Reshaping() {}

    /** {@code after}, without the parameters and edits that were meant for the shapes in {@code before}. */
    static Experiment tidy(Experiment before, Experiment after) {
        if (!(before.problem() instanceof Training old) || !(after.problem() instanceof Training now)) return after;
        Experiment tidied = after;
        List<Double> given = now.network().get(Training.PARAMETERS);
        if (!given.isEmpty()
                && given.equals(old.network().get(Training.PARAMETERS))
                && differ(old, now, after.seed())) {
            tidied = new Experiment(
                    after.seed(), after.steps(), now.with(now.network().without(Training.PARAMETERS)), after.runners());
        }
        return tidied.withEachRunner(runner -> {
            boolean fixed = runner.settings().has(Runner.HISTORY)
                    || runner.get(Training.OVERRIDES).has(Training.PARAMETERS);
            Settings was = before.runner(runner.lane()).orElse(runner).settings();
            if (!fixed || !differ(old.of(was), now.of(runner.settings()), after.seed())) return runner;
            Runner fresh = runner.withoutHistory();
            Settings own = runner.get(Training.OVERRIDES);
            return own.has(Training.PARAMETERS)
                    ? fresh.with(Training.OVERRIDES, own.without(Training.PARAMETERS))
                    : fresh;
        });
    }

    private static boolean differ(Training one, Training other, int seed) {
        try {
            return !one.equals(other)
                    && !one.mlp(seed).widths().equals(other.mlp(seed).widths());
        } catch (InputException unfit) {
            // The race reports this when it tries to run.
            return false;
        }
    }
}
