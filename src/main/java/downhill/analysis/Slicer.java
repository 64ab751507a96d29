package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.network.Mlp;
import downhill.network.Training;
import downhill.optimizer.Vectors;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Relief;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/**
 * Cuts a {@link LossSlice} from the loss of the runner in one lane.
 *
 * @param draw picks the random directions
 */
public record Slicer(Experiment experiment, int lane, Cut cut, int draw) {
    public enum Cut {

        /** Closest to one runner's path, and through its end. */
        ONE_PATH,
        /** Closest to the paths of all runners that have the same network and loss. */
        ALL_PATHS,
        /** Along random directions from one runner's end. */
        RANDOM
    }

    private static final int COARSEST = 9;
    private static final int FINEST = 65;
    private static final int MOST_WAYPOINTS = 200;
    private static final long BUDGET_BYTES = 32 << 20;

    /** The share of the progress bar that replaying the paths takes. */
    private static final double REPLAYING = 0.2;

    @SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
    private record Visit(int lane, int step, double[] theta) {}

    /** The one slicer that stands for all that would cut the same slice, so that it need not be cut again. */
    public Slicer canonical() {
        int first = runners().getFirst().lane();
        return new Slicer(experiment, first, cut, cut == Cut.RANDOM ? draw : 0);
    }

    private List<Runner> runners() {
        Runner runner = experiment.runner(lane).orElseThrow();
        if (cut != Cut.ALL_PATHS) return List.of(runner);
        return experiment.racing().stream()
                .filter(other -> isAlike(other, runner))
                .toList();
    }

    /** Hands over ever finer slices, and returns the finest. */
    public LossSlice slice(Consumer<LossSlice> coarser, DoubleConsumer progress) {
        Runner runner = experiment.runner(lane).orElseThrow();
        List<Visit> visits = replay(runners(), mlp(runner).size(), progress);
        List<double[]> points = visits.stream().map(Visit::theta).toList();
        double[] end = points.getLast();
        ParameterPlane plane = switch (cut) {
            case ALL_PATHS -> ParameterPlane.through(mean(points), points);
            case ONE_PATH -> ParameterPlane.through(end, points);
            case RANDOM -> ParameterPlane.random(end, mlp(runner), draw);
        };
        Map<Integer, List<LossSlice.Waypoint>> paths = visits.stream()
                .collect(Collectors.groupingBy(
                        Visit::lane,
                        TreeMap::new,
                        Collectors.mapping(
                                visit -> new LossSlice.Waypoint(visit.step, plane.project(visit.theta)),
                                Collectors.toList())));
        double captured = plane.captures(points);
        Region region = cut == Cut.RANDOM ? new Region(new Span(-1, 1), new Span(-1, 1)) : around(paths);
        Relief logs = new PlaneLoss(
                plane,
                () -> new SampledLoss(experiment).of(runner.settings()),
                known -> progress.accept(REPLAYING + (1 - REPLAYING) * known / (FINEST * FINEST)));
        for (int side = COARSEST; side < FINEST; side = 2 * side - 1) {
            coarser.accept(new LossSlice(plane, logs.sample(region, side, side), paths, captured));
        }
        return new LossSlice(plane, logs.sample(region, FINEST, FINEST), paths, captured);
    }

    private boolean isAlike(Runner one, Runner other) {
        return mlp(one).equals(mlp(other))
                && training(one).loss(experiment.seed()) == training(other).loss(experiment.seed());
    }

    private Training training(Runner runner) {
        return ((Training) experiment.problem()).of(runner.settings());
    }

    private Mlp mlp(Runner runner) {
        return training(runner).mlp(experiment.seed());
    }

    private List<Visit> replay(List<Runner> runners, int size, DoubleConsumer progress) {
        int each = Math.clamp(BUDGET_BYTES / (8L * size * runners.size()), 3, MOST_WAYPOINTS);
        List<Visit> visits = new ArrayList<>();
        for (int r = 0; r < runners.size(); r++) {
            Run run = new Run(experiment, runners.get(r));
            double far = 100 * run.objective().reach();
            for (int i = 0, last = -1; i < each; i++) {
                // Most of the way is made early, so early steps lie closer together.
                double share = i / (each - 1.0);
                Job.here().advance(run, (int) Math.ceil(experiment.steps() * share * share));
                progress.accept(REPLAYING * (r + share * share) / runners.size());
                // A runner that explodes would shrink everything else to a dot.
                if (Vectors.norm(run.descent().theta) > far && last >= 0) break;
                if (run.step() > last)
                    visits.add(new Visit(
                            runners.get(r).lane(),
                            run.step(),
                            run.descent().theta.clone()));
                last = run.step();
            }
        }
        return visits;
    }

    private static double[] mean(List<double[]> points) {
        double[] mean = new double[points.getFirst().length];
        points.forEach(point -> Vectors.addScaled(mean, 1.0 / points.size(), point));
        return mean;
    }

    /** The paths with a margin, in a region that is 4 by 3 with both axes to one scale. */
    private static Region around(Map<Integer, List<LossSlice.Waypoint>> paths) {
        List<Position> all = paths.values().stream()
                .flatMap(List::stream)
                .map(LossSlice.Waypoint::position)
                .toList();
        DoubleSummaryStatistics x = all.stream().mapToDouble(Position::x).summaryStatistics();
        DoubleSummaryStatistics y = all.stream().mapToDouble(Position::y).summaryStatistics();
        double spread = Math.max(x.getMax() - x.getMin(), (y.getMax() - y.getMin()) * 4 / 3);
        double half = spread > 1e-9 ? 0.7 * spread : 1;
        return new Region(
                new Span(-half, half).shifted((x.getMin() + x.getMax()) / 2),
                new Span(-0.75 * half, 0.75 * half).shifted((y.getMin() + y.getMax()) / 2));
    }
}
