package downhill.experiment;

import downhill.optimizer.Descent;
import java.util.ArrayList;
import java.util.List;

/** Saved states of one run, evenly spaced. When there are too many, every other one goes. */
final class Checkpoints {
    /** For a whole race. Fewer runners than the usual five take no more each. */
    private static final int BUDGET_BYTES = 60 << 20;

    private final List<Descent> saved = new ArrayList<>();
    private final int most;
    private int gap = 16;

    Checkpoints(Descent start, int runners) {
        long bytes = 8L * start.theta.length * (2 + start.memory.length);
        most = Math.clamp(BUDGET_BYTES / Math.max(5, runners) / bytes, 2, 2048);
        saved.add(start.copy());
    }

    /** The step at which the next one is due. */
    long due() {
        return (long) saved.size() * gap;
    }

    void add(Descent descent) {
        saved.add(descent.copy());
        if (saved.size() > most) {
            gap *= 2;
            saved.removeIf(checkpoint -> checkpoint.step % gap != 0);
        }
    }

    /** The latest one that is not after this step. */
    Descent before(int step) {
        return saved.get(Math.min(step / gap, saved.size() - 1));
    }
}
