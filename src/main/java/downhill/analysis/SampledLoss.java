package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.network.Training;
import downhill.optimizer.Objective;
import downhill.setting.Settings;
import java.util.HashMap;
import java.util.Map;

/** A race's loss over a sample of its rows, for measurements that would take minutes on all of a large table. */
final class SampledLoss {
    private final Training training;
    private final int seed;
    private final Map<Settings, Objective> objectives = new HashMap<>();

    SampledLoss(Experiment experiment) {
        Training whole = (Training) experiment.problem();
        training = new Training(whole.data().sampled(), whole.network());
        seed = experiment.seed();
    }

    /** As the runner with these settings meets it. It belongs to one thread. */
    Objective of(Settings runner) {
        return objectives.computeIfAbsent(runner, settings -> training.objective(seed, settings));
    }
}
