package downhill.experiment;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The timelines of an experiment's runners. Its work comes in short slices, so that its one owning thread can heed a
 * new wish between them. Runners share nothing that changes, so running them side by side alters no result.
 */
public final class Race {
    private static final long SLICE_NANOS = 8_000_000;
    private static final long WAKING_NANOS = 500_000;

    /** With only two, work that nobody is waiting for leaves one to the window. */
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
        timelines = changed.racing().stream()
                .map(runner -> IntStream.range(0, before.size())
                        .filter(i -> before.get(i).lane() == runner.lane()
                                && before.get(i).recipe().equals(runner.recipe()))
                        .mapToObj(timelines::get)
                        .findFirst()
                        .orElseGet(() -> new Timeline(changed, runner)))
                .toList();
        experiment = changed;
        stride = 1;
    }

    public Experiment experiment() {
        return experiment;
    }

    /** The step up to which every runner is recorded. */
    public int recorded() {
        return timelines.stream().mapToInt(Timeline::recorded).min().orElse(Integer.MAX_VALUE);
    }

    /** Records for one slice of time, on all cores, and tells whether every runner has reached the step. */
    public boolean record(int step) {
        return record(step, timelines.parallelStream());
    }

    /** As {@link #record}, for steps that nobody is waiting for. */
    public boolean lookAhead(int step) {
        return record(step, SPARE_CORES ? timelines.parallelStream() : timelines.stream());
    }

    private boolean record(int step, Stream<Timeline> each) {
        if (recorded() >= step) return true;
        int goal = (int) Math.min(step, (long) recorded() + stride);
        long started = System.nanoTime();
        each.forEach(timeline -> timeline.record(goal));
        // The runners keep abreast, so that the newest step can be shown without a replay.
        boolean quick = System.nanoTime() - started < SLICE_NANOS / 2;
        stride = quick ? Math.min(2 * stride, goal < step ? 1 << 20 : stride) : Math.max(1, stride * 3 / 4);
        return recorded() >= step;
    }

    /** Replays for one slice of time, and tells whether every playhead is at the step, which must be recorded. */
    public boolean seek(int step) {
        // A frame's few steps are done before another thread could wake.
        List<Timeline> far = timelines.stream()
                .filter(timeline -> !timeline.seek(step, System.nanoTime() + WAKING_NANOS))
                .toList();
        return far.parallelStream()
                .map(timeline -> timeline.seek(step, System.nanoTime() + SLICE_NANOS))
                .reduce(true, Boolean::logicalAnd);
    }

    /** The race at the step that {@link #seek} has reached. */
    public Snapshot snapshot(int step) {
        List<Runner> racing = experiment.racing();
        IntStream each = IntStream.range(0, racing.size());
        if (timelines.stream().anyMatch(Timeline::isSlowToScore)) each = each.parallel();
        return new Snapshot(
                experiment,
                step,
                each.mapToObj(i -> timelines.get(i).progress(racing.get(i), step))
                        .toList());
    }
}
