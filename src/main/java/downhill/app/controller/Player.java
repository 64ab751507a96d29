package downhill.app.controller;

import downhill.analysis.Background;
import downhill.experiment.Experiment;
import downhill.experiment.Race;
import downhill.experiment.Snapshot;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a race on a thread of its own: first to the step that is wanted, then ahead, for the chart's faint lines. */
final class Player {
    /** After an edit, the old picture stays this long in the hope that the new one is ready; then it restarts visibly. */
    private static final long PATIENCE_NANOS = 150_000_000;

    private static final long FRAME_NANOS = 15_000_000;
    private static final long CHART_NANOS = 250_000_000;

    /** A very long run is not worked out unasked for longer than this, which would only drain a battery. */
    private static final long LOOKAHEAD_NANOS = 5_000_000_000L;

    private record Wish(Experiment experiment, int step) {}

    private final Consumer<Snapshot> onSnapshot;
    private final Consumer<Throwable> onFault;
    private final AtomicReference<@Nullable Wish> newest = new AtomicReference<>();
    private final AtomicBoolean busy = new AtomicBoolean();
    private volatile boolean stopped;
    private @Nullable Race race;
    private long quietUntil;

    /** The callbacks are called on the player's thread. */
    Player(Consumer<Snapshot> onSnapshot, Consumer<Throwable> onFault) {
        this.onSnapshot = onSnapshot;
        this.onFault = onFault;
    }

    void show(Experiment experiment, int step) {
        newest.set(new Wish(experiment, step));
        wake();
    }

    void stop() {
        stopped = true;
    }

    private void wake() {
        if (newest.get() != null && !stopped && busy.compareAndSet(false, true)) Background.THREADS.execute(this::work);
    }

    private void work() {
        try {
            for (Wish wish = newest.getAndSet(null); wish != null; wish = newest.getAndSet(null)) {
                Race current = raceOf(wish.experiment);
                if (reach(current, wish.step)) lookAhead(current, wish);
            }
        } catch (RuntimeException | OutOfMemoryError fault) {
            race = null;
            onFault.accept(fault);
        }
        busy.set(false);
        wake();
    }

    private Race raceOf(Experiment experiment) {
        if (race != null && race.experiment().equals(experiment)) return race;
        if (race == null || !race.experiment().problem().equals(experiment.problem())) experiment.checked();
        if (race == null) race = new Race(experiment);
        race.change(experiment);
        quietUntil = System.nanoTime() + PATIENCE_NANOS;
        // A small race is finished at once, so that its chart does not flicker while a slider is dragged.
        for (long end = System.nanoTime() + FRAME_NANOS; !race.lookAhead(experiment.steps()) && isBefore(end); ) {}
        return race;
    }

    /** Shows the step, and on a long way there the steps passed. Tells whether it got there before another wish came. */
    private boolean reach(Race current, int step) {
        while (!current.record(step)) {
            long now = System.nanoTime();
            boolean due = !isBefore(quietUntil);
            if (due && publish(current, Math.min(step, current.recorded()))) {
                // A snapshot scores every row, which on a large table would otherwise take most of the time.
                long took = System.nanoTime() - now;
                quietUntil = now + took + Math.max(FRAME_NANOS, 3 * took);
            }
            // While a slider is dragged there is always a newer wish, and giving way at once would show none of them.
            if (due && isSuperseded()) return false;
        }
        return publish(current, step);
    }

    private void lookAhead(Race current, Wish wish) {
        long end = System.nanoTime() + LOOKAHEAD_NANOS;
        while (current.recorded() < wish.experiment.steps() && isBefore(end) && !isSuperseded()) {
            long next = System.nanoTime() + CHART_NANOS;
            while (!current.lookAhead(wish.experiment.steps()) && isBefore(next)) {
                if (isSuperseded()) return;
            }
            publish(current, wish.step);
        }
    }

    private boolean publish(Race current, int step) {
        while (!current.seek(step)) {
            if (isSuperseded()) return false;
        }
        onSnapshot.accept(current.snapshot(step));
        return true;
    }

    private boolean isSuperseded() {
        return stopped || newest.get() != null;
    }

    private static boolean isBefore(long time) {
        return System.nanoTime() - time < 0;
    }
}
