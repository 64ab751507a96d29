package downhill.analysis;

import downhill.experiment.Run;
import java.util.concurrent.CancellationException;

/** Lets a long analysis stop soon after its thread is interrupted. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) throw new CancellationException();
    }

    /** As {@link Run#advanceTo}, but it can be stopped between any two steps. */
    public static Run advance(Run run, int step) {
        while (run.step() < step && !run.hasDiverged()) {
            check();
            run.advanceTo(run.step() + 1);
        }
        return run;
    }
}
