package downhill.experiment;

import downhill.optimizer.Descent;
import java.util.List;

/**
 * One runner at one step, with its record. Nothing in it changes.
 *
 * @param trace the samples so far, which may reach beyond {@code now}
 */
public record Progress(Runner runner, Descent descent, Sample now, boolean diverged, List<Sample> trace) {
    public int step() {
        return now.step();
    }

    public double loss() {
        return now.train().loss();
    }

    /** The recorded samples before the present step. */
    public List<Sample> past() {
        return trace.subList(0, firstFrom(step()));
    }

    /** The recorded samples up to a step. */
    public List<Sample> upTo(int lastStep) {
        return trace.subList(0, firstFrom(lastStep + 1));
    }

    private int firstFrom(int step) {
        int low = 0;
        for (int high = trace.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (trace.get(middle).step() < step) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}
