package downhill.export;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.experiment.Sample;
import java.util.ArrayList;
import java.util.List;

/** Runs one runner in slices, and holds its samples until it is that runner's turn to be written. */
final class Sampler {
    private static final long SLICE_NANOS = 20_000_000;
    private static final int MOST_WAITING = 20_000;

    private final String name;
    private final Run run;
    private final int every;
    private final int steps;
    private List<Sample> waiting = new ArrayList<>();
    private int sampled = -1;

    Sampler(Experiment experiment, Runner runner, int every) {
        this.every = every;
        name = runner.name();
        run = new Run(experiment, runner);
        steps = experiment.steps();
    }

    String name() {
        return name;
    }

    /** Samples step 0, every {@code every}-th step, and the last. */
    void runSlice() {
        long deadline = System.nanoTime() + SLICE_NANOS;
        while (!isFinished() && waiting.size() < MOST_WAITING && System.nanoTime() - deadline < 0) {
            int due = sampled < 0 ? 0 : (int) Math.min((long) sampled + every, steps);
            run.advanceTo(Math.min(due, run.step() + 1));
            if (run.step() > sampled && (run.step() == due || run.hasDiverged())) {
                waiting.add(Sample.of(run));
                sampled = run.step();
            }
        }
    }

    List<Sample> take() {
        List<Sample> taken = waiting;
        waiting = new ArrayList<>();
        return taken;
    }

    boolean isFinished() {
        return sampled == run.step() && (sampled == steps || run.hasDiverged());
    }

    double share() {
        return isFinished() ? 1 : run.step() / (steps + 1.0);
    }
}
