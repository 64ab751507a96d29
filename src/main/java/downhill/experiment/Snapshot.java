package downhill.experiment;

import java.util.List;
import java.util.Optional;

/** A race at one step: immutable, so that any thread may draw or analyse it. */
public record Snapshot(Experiment experiment, int step, List<Progress> runners) {
    /** Runs an experiment to its end, and shows it at the given step. */
    public static Snapshot of(Experiment experiment, int step) {
        Race race = new Race(experiment);
        while (!race.record(Math.max(step, experiment.steps())) || !race.seek(step)) {
            // Each call does one slice of the work.
        }
        return race.snapshot(step);
    }

    /** The same with no record of later steps. */
    public Snapshot withoutFuture() {
        return new Snapshot(
                experiment,
                step,
                runners.stream()
                        .map(each -> new Progress(
                                each.runner(), each.descent(), each.now(), each.diverged(), each.upTo(step)))
                        .toList());
    }

    public Optional<Progress> runner(int lane) {
        return runners.stream()
                .filter(progress -> progress.runner().lane() == lane)
                .findFirst();
    }
}
