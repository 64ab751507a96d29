package downhill.analysis;

import downhill.experiment.Run;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Long work that may be shared among the processors, and stops when the thread that began it is interrupted. */
public record Job(Thread owner) {
    public static Job here() {
        return new Job(Thread.currentThread());
    }

    public void check() {
        if (owner.isInterrupted()) throw new CancellationException();
    }

    void forEach(int count, IntConsumer part) {
        IntStream.range(0, count).parallel().forEach(i -> {
            check();
            part.accept(i);
        });
    }

    /** As {@link Run#advanceTo}, but it can be stopped between any two steps. */
    public Run advance(Run run, int step) {
        while (run.step() < step && !run.hasDiverged()) {
            check();
            run.advanceTo(run.step() + 1);
        }
        return run;
    }
}
