package downhill.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The timelines of an experiment's runners. Its work comes in short slices, so that its one owning thread can heed a
 * new wish between them. Runners share nothing that changes, so running them side by side alters no result.
 */
public final class Race {
    private static final long SLICE_NANOS = 8_000_000;

    /** With only two, the window needs the other. */
    private static final boolean SPARE_CORES = Runtime.getRuntime().availableProcessors() > 2;

    private int stride;
    private Experiment experiment;
    private List<Timeline> timelines = List.of();

    public Race(Experiment experiment) {
        this.experiment = experiment.withRunners(List.of());
        change(experiment);
    }

    /** Switches to another experiment, keeping the timelines of runners that the change does not touch. */
    public void change(Experiment changed) {
        boolean sameGround =
                changed.seed() == experiment.seed() && changed.problem().equals(experiment.problem());
        List<Runner> before = sameGround ? experiment.racing() : List.of();
        List<Timeline> kept = new ArrayList<>();
        for (Runner runner : changed.racing()) {
            int same = IntStream.range(0, before.size())
                    .filter(i -> before.get(i).lane() == runner.lane()
                            && before.get(i).recipe().equals(runner.recipe()))
                    .findFirst()
                    .orElse(-1);
            kept.add(same >= 0 ? timelines.get(same) : new Timeline(changed, runner));
        }
        experiment = changed;
        timelines = kept;
        stride = 1;
    }

    public Experiment experiment() {
        return experiment;
    }

    /** The step up to which every runner is recorded. */
    public int recorded() {
        return timelines.stream().mapToInt(Timeline::recorded).min().orElse(Integer.MAX_VALUE);
    }

    /** Records for one slice of time, and tells whether every runner has reached the step. */
    public boolean record(int step) {
        if (recorded() >= step) return true;
        int goal = (int) Math.min(step, (long) recorded() + stride);
        long started = System.nanoTime();
        (SPARE_CORES ? timelines.parallelStream() : timelines.stream()).forEach(timeline -> timeline.record(goal));
        // The runners keep abreast, so that the newest step can be shown without a replay.
        boolean quick = System.nanoTime() - started < SLICE_NANOS / 2;
        stride = quick ? Math.min(2 * stride, goal < step ? 1 << 20 : stride) : Math.max(1, stride * 3 / 4);
        return recorded() >= step;
    }

    /** Replays for one slice of time, and tells whether every playhead is at the step, which must be recorded. */
    public boolean seek(int step) {
        boolean arrived = true;
        for (Timeline timeline : timelines) arrived &= timeline.seek(step, System.nanoTime() + SLICE_NANOS);
        return arrived;
    }

    /** The race at the step that {@link #seek} has reached. */
    public Snapshot snapshot(int step) {
        List<Runner> racing = experiment.racing();
        return new Snapshot(
                experiment,
                step,
                IntStream.range(0, racing.size())
                        .mapToObj(i -> timelines.get(i).progress(racing.get(i), step))
                        .toList());
    }
}
