package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.surface.Position;
import downhill.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Many runs of one runner. Run i has the experiment's seed plus i, and so its own noise and batches.
 *
 * @param frames every run's x and y at steps 0, gap, 2·gap … and at the last step, as far as they are known
 */
public record Swarm(List<float[]> frames, int gap, int steps) {
    public static final int MOST = 1000;
    private static final int MOST_FRAMES = 2000;

    /** The runs at one destination, with their mean loss on the test samples if there are any. */
    public record Share(int destination, int runs, double testLoss) {}

    /**
     * Runs the swarm, reporting the frames so far now and then. Stops if its thread is interrupted.
     *
     * @param scattered whether the runs start all over the view, and not at the surface's start
     */
    public static Swarm of(Experiment experiment, Runner runner, int size, boolean scattered, Consumer<Swarm> report) {
        Surface surface = (Surface) experiment.problem();
        Draws draws = new Draws(experiment.seed(), Purpose.SWARM);
        List<Position> starts = IntStream.range(0, size)
                .mapToObj(i -> scattered ? surface.view().at(draws.at(i).uniform(), draws.uniform()) : surface.start())
                .toList();
        int width = Crowd.fitting(surface, runner);
        List<Crowd> crowds = IntStream.iterate(0, first -> first < size, first -> first + width)
                .mapToObj(first -> new Crowd(
                        surface,
                        runner,
                        starts.subList(first, Math.min(size, first + width)),
                        experiment.seed() + first,
                        1))
                .toList();
        int steps = experiment.steps();
        int gap = Math.max(1, Math.ceilDiv(steps, MOST_FRAMES));
        int count = Math.ceilDiv(steps, gap) + 1;
        List<float[]> frames = new ArrayList<>();
        Job job = Job.reporting(() -> {
            if (!frames.isEmpty()) report.accept(new Swarm(List.copyOf(frames), gap, steps));
        });
        while (frames.size() < count) {
            // The starts come first and alone, so that there is something to show however long the run is.
            float[][] more = new float[frames.isEmpty() ? 1 : Math.min(16, count - frames.size())][2 * size];
            job.forEach(crowds.size(), c -> {
                for (int f = 0; f < more.length; f++) {
                    crowds.get(c).advanceTo(Math.min(steps, (frames.size() + f) * gap), job);
                    for (int i = c * width; i < Math.min(size, (c + 1) * width); i++) {
                        Position position = crowds.get(c).position(i - c * width);
                        more[f][2 * i] = (float) position.x();
                        more[f][2 * i + 1] = (float) position.y();
                    }
                }
            });
            Collections.addAll(frames, more);
        }
        return new Swarm(List.copyOf(frames), gap, steps);
    }

    public int size() {
        return frames.getFirst().length / 2;
    }

    /** The latest step that is on record and not after this one. */
    public int recorded(int step) {
        return Math.min(steps, frame(step) * gap);
    }

    private int frame(int step) {
        return Math.min(frames.size() - 1, step >= steps ? Integer.MAX_VALUE : step / gap);
    }

    public Position position(int run, int step) {
        return inFrame(run, frame(step));
    }

    private Position inFrame(int run, int frame) {
        return new Position(frames.get(frame)[2 * run], frames.get(frame)[2 * run + 1]);
    }

    /** Where the runs are at a step, the most popular place first. Every run is counted once. */
    public List<Share> tally(int step, Destinations destinations, Surface surface) {
        Map<Integer, List<Position>> groups = IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(
                        run -> place(run, step, destinations),
                        TreeMap::new,
                        Collectors.mapping(run -> position(run, step), Collectors.toList())));
        return groups.entrySet().stream()
                .map(group -> new Share(
                        group.getKey(),
                        group.getValue().size(),
                        group.getKey() >= 0 ? meanTestLoss(group.getValue(), surface) : Double.NaN))
                .sorted(Comparator.comparingInt(Share::runs).reversed())
                .toList();
    }

    /** A run is at a place from when it arrives until it leaves that valley, since noise keeps it rattling there. */
    private int place(int run, int step, Destinations destinations) {
        int valley = destinations.valleyOf(position(run, step));
        if (valley < 0) return valley;
        for (int frame = frame(step); frame >= 0; frame--) {
            Position earlier = inFrame(run, frame);
            if (destinations.hasArrived(earlier, valley)) return valley;
            if (!destinations.isInValley(earlier, valley)) break;
        }
        return Destinations.ELSEWHERE;
    }

    private static double meanTestLoss(List<Position> runs, Surface surface) {
        if (surface.samples(Split.TEST).isEmpty()) return Double.NaN;
        return Arrays.stream(surface.testLandscape().heights(runs)).average().orElseThrow();
    }
}
