package downhill.app.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** What can be undone and redone. Changes that follow each other quickly, as in a drag, count as one. */
public final class History<T> {
    private static final int DEPTH = 200;
    private static final long PAUSE_NANOS = 700_000_000;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private long mergeUntil = System.nanoTime();

    /** Notes that something has changed, and what it was before. */
    public void record(T before) {
        if (System.nanoTime() - mergeUntil >= 0) past.push(before);
        if (past.size() > DEPTH) past.removeLast();
        future.clear();
        mergeUntil = System.nanoTime() + PAUSE_NANOS;
    }

    /** Makes the next change one of its own, however soon it comes. */
    public void separate() {
        mergeUntil = System.nanoTime();
    }

    public Optional<T> undo(T now) {
        return move(past, future, now);
    }

    public Optional<T> redo(T now) {
        return move(future, past, now);
    }

    private Optional<T> move(Deque<T> from, Deque<T> to, T now) {
        if (!from.isEmpty()) to.push(now);
        Optional<T> taken = Optional.ofNullable(from.poll());
        separate();
        return taken;
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }
}
