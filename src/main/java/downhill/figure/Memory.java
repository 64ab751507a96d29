package downhill.figure;

import downhill.analysis.Background;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a figure keeps from one frame to the next. Keys are compared by {@code equals}, so records and lists make good
 * ones. Whatever a frame does not ask for is forgotten, and its work is stopped.
 */
public final class Memory {
    private record Entry(Object key, Object value) {}

    /** The work under one name, and what it was last asked for. */
    private static final class Slot<T> {
        final Background<T> background;

        @Nullable
        Object key;

        Slot(Runnable onProgress) {
            background = new Background<>(onProgress);
        }
    }

    private static final long REST_NANOS = 100_000_000;

    private final @Nullable Runnable onProgress;
    private List<Entry> lastFrame = new ArrayList<>();
    private List<Entry> thisFrame = new ArrayList<>();

    private Memory(@Nullable Runnable onProgress) {
        this.onProgress = onProgress;
    }

    /** For a file, which waits for finished results. */
    public static Memory patient() {
        return new Memory(null);
    }

    /** For the screen, which shows rough results first and is told when to draw again. */
    public static Memory live(Runnable onProgress) {
        return new Memory(onProgress);
    }

    @SuppressWarnings("unchecked") // A key stands for one type of value.
    public <T> T remember(Object key, Supplier<T> make) {
        for (Entry entry : thisFrame) {
            if (entry.key.equals(key)) return (T) entry.value;
        }
        Entry entry = lastFrame.stream()
                .filter(old -> old.key.equals(key))
                .findFirst()
                .orElse(null);
        if (entry == null) entry = new Entry(key, make.get());
        thisFrame.add(entry);
        return (T) entry.value;
    }

    /**
     * The best result so far of slow work, which starts anew whenever the key changes. Until the new work has
     * published, the result is that of the work that last went by this name.
     */
    public <T> Optional<Background.Result<T>> gradually(String name, Object key, Background.Work<T> work) {
        Runnable redraw = onProgress;
        if (redraw == null) return remember(List.of(name, key), () -> finished(work));
        Slot<T> slot = remember(List.of(Slot.class, name), () -> new Slot<>(redraw));
        if (!key.equals(slot.key)) {
            slot.key = key;
            slot.background.submit(work);
        }
        return slot.background.result();
    }

    /** Whether the key has stayed the same for a moment. Until then a draft will do, since it may well change again. */
    public boolean hasRested(String name, Object key) {
        Background.Work<Boolean> wait = publish -> {
            LockSupport.parkNanos(REST_NANOS);
            publish.accept(true);
        };
        return onProgress == null
                || gradually(name, key, wait).filter(Background.Result::current).isPresent();
    }

    private static <T> Optional<Background.Result<T>> finished(Background.Work<T> work) {
        AtomicReference<T> last = new AtomicReference<>();
        work.run(last::set);
        return Optional.ofNullable(last.get()).map(value -> new Background.Result<>(value, true, true));
    }

    /** Whether the last frame asked for slow work that is still going on. */
    public boolean isWorking() {
        return lastFrame.stream().anyMatch(entry -> entry.value instanceof Slot<?> slot && slot.background.isBusy());
    }

    public void endFrame() {
        for (Entry old : lastFrame) {
            if (old.value instanceof Slot<?> slot && thisFrame.stream().noneMatch(kept -> slot.equals(kept.value))) {
                slot.background.cancel();
            }
        }
        lastFrame = thisFrame;
        thisFrame = new ArrayList<>();
    }
}
