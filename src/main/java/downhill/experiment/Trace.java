package downhill.experiment;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A run's samples in order of step. It only grows, so that a view of its beginning is immutable and costs nothing. */
final class Trace {
    /** Every step is kept up to twice this; later ones thin out, so that the count grows as the log of the steps. */
    private static final int DENSITY = 2048;

    /** A trail's first steps are its longest, so its gaps open slowly, to at most this share of the steps so far. */
    private static final int TRAIL_DENSITY = 128;

    private final int leastGap;
    private final boolean drawnAsTrail;
    private Sample[] samples = new Sample[64];
    private int size;

    Trace(int leastGap, boolean drawnAsTrail) {
        this.drawnAsTrail = drawnAsTrail;
        this.leastGap = leastGap;
    }

    /** The step at which the next sample is due. */
    int due() {
        if (size == 0) return 0;
        int last = samples[size - 1].step();
        int least = drawnAsTrail ? Math.min(leastGap, 1 + last / TRAIL_DENSITY) : leastGap;
        // An odd gap, since an even one would hide a zigzag.
        return last + ((Math.max(least, last / DENSITY) - 1) | 1);
    }

    void add(Sample sample) {
        if (size > 0 && samples[size - 1].step() == sample.step()) return;
        if (size == samples.length) samples = Arrays.copyOf(samples, 2 * size);
        samples[size++] = sample;
    }

    List<Sample> soFar() {
        return Collections.unmodifiableList(Arrays.asList(samples).subList(0, size));
    }
}
