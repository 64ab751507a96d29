package downhill.analysis;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a result up to date off the caller's thread. Only the newest job matters: the one that is running is
 * interrupted as soon as it has published something, so that a stream of new jobs still shows results.
 */
public final class Background<T> {
    /** Publishes ever better results, the first of them soon. It stops when it is interrupted. */
    public interface Work<T> {
        void run(Consumer<T> publish);
    }

    /**
     * The best that is known.
     *
     * @param current whether it answers the newest job, and not an older one
     * @param finished whether nothing better will follow
     */
    public record Result<T>(T value, boolean current, boolean finished) {}

    public static final ThreadFactory DAEMONS = work -> {
        Thread thread = new Thread(work, "downhill-worker");
        thread.setDaemon(true);
        return thread;
    };
    public static final ThreadPoolExecutor THREADS = (ThreadPoolExecutor) Executors.newCachedThreadPool(DAEMONS);

    private final Runnable onChange;
    private @Nullable Work<T> waiting;
    private @Nullable Thread worker;
    private @Nullable T value;
    private boolean busy;
    private boolean current;
    private boolean published;
    private boolean cancelled;

    /** Calls {@code onChange}, on any thread, whenever {@link #result} has changed. */
    public Background(Runnable onChange) {
        this.onChange = onChange;
    }

    public synchronized void submit(Work<T> work) {
        waiting = work;
        current = false;
        if (!busy) {
            busy = true;
            THREADS.execute(this::drain);
        } else if (worker != null && published) {
            worker.interrupt();
        }
    }

    /** Stops all work and forgets the result. */
    public synchronized void cancel() {
        waiting = null;
        value = null;
        cancelled = true;
        if (worker != null) worker.interrupt();
    }

    public synchronized boolean isBusy() {
        return busy;
    }

    public synchronized Optional<Result<T>> result() {
        return Optional.ofNullable(value).map(known -> new Result<>(known, current, !busy));
    }

    private void drain() {
        for (Work<T> work = next(); work != null; work = next()) {
            try {
                work.run(this::publish);
            } catch (CancellationException superseded) {
                // The next job, if there is one, takes over.
            } catch (RuntimeException | OutOfMemoryError fault) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), fault);
            }
        }
        onChange.run();
    }

    private synchronized @Nullable Work<T> next() {
        Work<T> work = waiting;
        waiting = null;
        published = false;
        cancelled = false;
        busy = work != null;
        worker = busy ? Thread.currentThread() : null;
        var _ = Thread.interrupted();
        return work;
    }

    private void publish(T better) {
        synchronized (this) {
            if (cancelled) throw new CancellationException();
            value = better;
            published = true;
            current = waiting == null;
            if (!current && worker != null) worker.interrupt();
        }
        onChange.run();
    }
}
