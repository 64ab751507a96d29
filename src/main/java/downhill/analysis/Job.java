package downhill.analysis;

import downhill.experiment.Run;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Long work that may be shared among the processors, and stops when the thread that began it is interrupted. */
public final class Job {
    /** Reports come soon at first, and then seldom enough that showing them leaves time for the work. */
    private static final long FIRST_GAP_NANOS = 50_000_000;

    private static final long LONGEST_GAP_NANOS = 400_000_000;

    private final Thread owner = Thread.currentThread();
    private final @Nullable Runnable report;
    private long gap = FIRST_GAP_NANOS;
    private long due = System.nanoTime() + gap;

    /** The owner may move on, and forget that it was interrupted, before its helpers have looked. */
    private volatile boolean stopped;

    private Job(@Nullable Runnable report) {
        this.report = report;
    }

    public static Job here() {
        return new Job(null);
    }

    /** A job whose checks now and then run {@code report}, on this thread. */
    static Job reporting(Runnable report) {
        return new Job(report);
    }

    public void check() {
        if (stopped || owner.isInterrupted()) throw new CancellationException();
        if (report != null && owner.equals(Thread.currentThread()) && System.nanoTime() - due > 0) {
            report.run();
            gap = Math.min(2 * gap, LONGEST_GAP_NANOS);
            due = System.nanoTime() + gap;
        }
    }

    /** The parts are begun in order. */
    void forEach(int count, IntConsumer part) {
        AtomicInteger next = new AtomicInteger();
        try {
            IntStream.range(0, Math.min(count, Runtime.getRuntime().availableProcessors()))
                    .parallel()
                    .forEach(_ -> {
                        for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                            check();
                            part.accept(i);
                        }
                    });
        } catch (RuntimeException fault) {
            stopped = true;
            throw fault;
        }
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
