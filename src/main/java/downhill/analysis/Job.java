package downhill.analysis;

import downhill.experiment.Run;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Long work that is shared among the processors, and stops when the thread that began it is interrupted. */
record Job(Thread owner) {
    static Job here() {
        return new Job(Thread.currentThread());
    }

    void check() {
        if (owner.isInterrupted()) throw new CancellationException();
    }

    void forEach(int count, IntConsumer part) {
        IntStream.range(0, count).parallel().forEach(i -> {
            check();
            part.accept(i);
        });
    }

    /** Runs to a step, or until the runner diverges. */
    Run advance(Run run, int step) {
        while (run.step() < step && !run.hasDiverged()) {
            check();
            run.advanceTo(Math.min(step, run.step() + 64));
        }
        return run;
    }
}
