package downhill.analysis;

import downhill.experiment.Run;

/** Evenly spaced stops along a run. */
final class Checks {
    private Checks() {}

    /** Checks at the start, and then at most {@code most} times up to the last step or until the run diverges. */
    static void along(Run run, int steps, int most, Job job, Runnable check) {
        check.run();
        int count = Math.min(most, steps);
        for (int i = 1; i <= count && !run.hasDiverged(); i++) {
            job.advance(run, (int) ((long) steps * i / count));
            check.run();
        }
    }
}
