package downhill.export;

import downhill.analysis.Job;
import downhill.experiment.Experiment;
import downhill.experiment.Race;
import downhill.experiment.Snapshot;
import java.util.function.DoubleConsumer;

/** A race that is run once and can then be shown at any step. It stops when its thread is interrupted. */
final class Replay {
    private final Race race;

    /** Runs to the end, since charts show what lies ahead, and reports the share that is done. */
    Replay(Experiment experiment, DoubleConsumer progress) {
        race = new Race(experiment);
        while (!race.record(experiment.steps())) {
            Job.here().check();
            progress.accept((double) race.recorded() / experiment.steps());
        }
    }

    Snapshot at(int step) {
        while (!race.seek(step)) Job.here().check();
        return race.snapshot(step);
    }
}
