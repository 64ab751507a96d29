package downhill.experiment;

import downhill.optimizer.Descent;

/**
 * One runner at any step. The first time through it records samples and checkpoints; to go back it restores the
 * nearest checkpoint and replays. It belongs to one thread at a time.
 */
final class Timeline {
    /** Scoring every row costs about as much as training on a third of them. */
    private static final int SAMPLES_PER_EPOCH = 4;

    /** A curve has at least the first number of points, or on a huge table as many as {@link #ROWS_TO_SPARE} pay for. */
    private static final int SMOOTH_CURVE = 100;

    private static final int COARSEST_CURVE = 20;
    private static final int ROWS_TO_SPARE = 1_000_000;

    /** The furthest state reached, and the one last asked for. They are replaced, never changed, and so can be shared. */
    private Descent frontier;

    private Descent playhead;
    private final Run run;
    private final Trace trace;
    private final Checkpoints checkpoints;
    private boolean ended;
    private Sample atPlayhead;

    Timeline(Experiment experiment, Runner runner) {
        run = new Run(experiment, runner);
        Sample first = Sample.of(run);
        int affordable = run.objective().batchesPerEpoch() / SAMPLES_PER_EPOCH;
        int fewest = Math.clamp(ROWS_TO_SPARE / Math.max(1, first.train().rows()), COARSEST_CURVE, SMOOTH_CURVE);
        trace = new Trace(
                Math.max(1, Math.min(affordable, experiment.steps() / fewest)),
                experiment.problem().hasTwoParameters());
        trace.add(first);
        atPlayhead = first;
        checkpoints = new Checkpoints(run.descent(), experiment.racing().size());
        frontier = checkpoints.before(0);
        playhead = frontier;
        ended = run.hasDiverged();
    }

    /** The step up to which the run is recorded. A runner that has diverged has no more to record. */
    int recorded() {
        return ended ? Integer.MAX_VALUE : frontier.step;
    }

    /** Runs on into steps not yet seen, up to this one. */
    void record(int step) {
        if (recorded() >= step) return;
        run.restore(frontier);
        do {
            run.advanceTo(run.step() + 1);
            ended = run.hasDiverged();
            if (ended || run.step() == trace.due()) trace.add(Sample.of(run));
            if (!ended && run.step() == checkpoints.due()) checkpoints.add(run.descent());
        } while (!ended && run.step() < step);
        frontier = run.descent().copy();
    }

    /** Moves the playhead toward a recorded step, and tells whether it got there before the deadline. */
    boolean seek(int wanted, long deadline) {
        int step = Math.min(wanted, frontier.step);
        Descent nearest = step == frontier.step ? frontier : checkpoints.before(step);
        if (playhead.step > step || playhead.step < nearest.step) playhead = nearest;
        if (playhead.step == step) return true;
        run.restore(playhead);
        while (run.step() < step) {
            run.advanceTo(run.step() + 1);
            if (!hasTime(deadline)) break;
        }
        playhead = run.descent().copy();
        return playhead.step == step;
    }

    /** Reading the clock costs as much as a small surface's step, so it is not read at each one. */
    private boolean hasTime(long deadline) {
        return (frontier.theta.length < 1000 && run.step() % 16 != 0) || System.nanoTime() - deadline < 0;
    }

    /** Whether {@link #progress} takes about a millisecond or more. */
    boolean isSlowToScore() {
        return (long) atPlayhead.train().rows() * playhead.theta.length > 5_000_000;
    }

    /** The runner at the playhead, as it stands in a race that has reached {@code raceStep}. */
    Progress progress(Runner runner, int raceStep) {
        if (atPlayhead.step() != playhead.step) {
            atPlayhead = Sample.of(run.restore(playhead));
        }
        boolean diverged = ended
                && (raceStep > frontier.step
                        || !Double.isFinite(atPlayhead.train().loss()));
        return new Progress(runner, playhead, atPlayhead, diverged, trace.soFar());
    }
}
