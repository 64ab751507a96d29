package downhill.analysis;

import downhill.optimizer.Vectors;
import downhill.surface.Landscape;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the critical points in a view. A grid of gradients shows where to look, and each place is then refined. */
public final class CriticalPoints {
    private static final int CELLS = 256;
    private static final double CELL = 1.0 / CELLS;

    /** The grid reaches one cell beyond the view, so that points on its edge are found. */
    private static final int NODES = CELLS + 3;

    private static final int NODES_AT_ONCE = 2048;

    private final Landscape landscape;
    private final Region view;
    private final Refiner refiner;
    private final Classifier classifier;
    private final double[][] slopes = new double[2][NODES * NODES];
    private final Map<List<Long>, Optional<CriticalPoint>> found = new LinkedHashMap<>();

    private CriticalPoints(Landscape landscape, Region view) {
        this.landscape = landscape;
        this.view = view;
        refiner = new Refiner(landscape, view, CELL);
        classifier = new Classifier(landscape, view, CELL);
    }

    /** Each critical point once, the lowest first. Stops if its thread is interrupted. */
    public static List<CriticalPoint> of(Landscape landscape, Region view) {
        return new CriticalPoints(landscape, view).search(Job.here());
    }

    /** A loss in x alone has lines of level points, so it is bent into a trough on whose floor they are single points. */
    public static List<CriticalPoint> ofProfile(Landscape profile, Region view, double depth) {
        Landscape trough = (x, y) ->
                profile.loss(x, y).plus(y.minus(view.y().at(0.5)).pow(2).times(depth));
        return of(trough, view).stream().filter(point -> !point.isCurve()).toList();
    }

    public static List<CriticalPoint> of(Surface surface) {
        return of(surface.landscape(), surface.view());
    }

    private void measureSlopes(Job job) {
        job.forEach(Math.ceilDiv(NODES * NODES, NODES_AT_ONCE), part -> {
            int from = part * NODES_AT_ONCE;
            List<Position> nodes = IntStream.range(from, Math.min(NODES * NODES, from + NODES_AT_ONCE))
                    .mapToObj(i -> node(i, 0))
                    .toList();
            double[][] some = landscape.slopes(nodes);
            for (int axis = 0; axis < 2; axis++) System.arraycopy(some[axis], 0, slopes[axis], from, nodes.size());
        });
    }

    private List<CriticalPoint> search(Job job) {
        measureSlopes(job);
        double[] steepness = new double[NODES * NODES];
        Arrays.setAll(
                steepness,
                i -> Math.abs(slopes[0][i] * view.x().length())
                        + Math.abs(slopes[1][i] * view.y().length()));
        for (int row = 1; row < NODES - 1; row++) {
            job.check();
            for (int i = row * NODES + 1; i < (row + 1) * NODES - 1; i++) {
                if (dips(steepness, i, 1) || dips(steepness, i, NODES))
                    refiner.byNewton(node(i, 0)).ifPresent(this::add);
                // The tip of a cone has no gradient at all.
                if (Double.isNaN(steepness[i]) && !Double.isNaN(steepness[i - 1] + steepness[i + 1]))
                    refiner.byShrinking(node(i, 0)).ifPresent(this::add);
                if (Refiner.surroundZero(slopes[0], slopes[1], i, i + 1, i + NODES, i + NODES + 1)) {
                    Position centre = node(i, 0.5);
                    if (!refiner.byNewton(centre).map(this::add).orElse(false))
                        refiner.byShrinking(centre).ifPresent(this::add);
                }
            }
        }
        return joinCurves(found.values().stream().flatMap(Optional::stream).toList()).stream()
                .sorted(Comparator.comparingDouble(CriticalPoint::loss))
                .toList();
    }

    private Position node(int index, double offset) {
        int row = index / NODES;
        return view.at((index % NODES - 1 + offset) * CELL, (row - 1 + offset) * CELL);
    }

    /** Whether the gradient falls toward 0 so sharply here that it may get there between the neighbours. */
    private static boolean dips(double[] steepness, int i, int gap) {
        double before = steepness[i - gap], after = steepness[i + gap];
        return steepness[i] <= Math.min(before, after) && steepness[i] < 0.55 * Math.max(before, after);
    }

    /** Tells whether the point is critical. */
    private boolean add(Position point) {
        double across = view.x().share(point.x()), up = view.y().share(point.y());
        if (!(Math.abs(across - 0.5) <= 0.5 + 1e-9 && Math.abs(up - 0.5) <= 0.5 + 1e-9)) return false;
        // The odd offset keeps round coordinates away from the borders between keys.
        List<Long> key = List.of((long) (across * 1e6 + 1 / Math.PI), (long) (up * 1e6 + 1 / Math.PI));
        if (found.getOrDefault(key, Optional.empty()).isEmpty()) found.put(key, classifier.classify(point));
        return found.getOrDefault(key, Optional.empty()).isPresent();
    }

    /** Degenerate points that touch are one curve, or one point that could not be pinned down. */
    private List<CriticalPoint> joinCurves(List<CriticalPoint> points) {
        List<CriticalPoint> joined = new ArrayList<>();
        List<CriticalPoint> loose = new ArrayList<>();
        points.forEach(point -> (point.type() == CriticalPoint.Type.DEGENERATE ? loose : joined).add(point));
        while (!loose.isEmpty()) {
            List<CriticalPoint> curve = new ArrayList<>(List.of(loose.removeLast()));
            for (int i = 0; i < curve.size(); i++) {
                CriticalPoint reached = curve.get(i);
                loose.removeIf(other -> touch(reached, other) && curve.add(other));
            }
            joined.add(asOne(curve));
        }
        return joined;
    }

    /** Along a curve, where there is no curvature, the points that were found may lie further apart. */
    private boolean touch(CriticalPoint a, CriticalPoint b) {
        double distance = view.distance(a.point(), b.point());
        if (distance > 10 * CELL) return false;
        double[] chord = b.point().plus(-1, a.point()).toArray();
        return distance < 2.4 * CELL
                || a.axes().stream()
                        .anyMatch(axis -> Math.abs(axis.curvature())
                                        < 1e-6
                                                * Math.abs(a.sharpness()
                                                        - a.axes().getFirst().curvature())
                                && Math.abs(axis.x() * chord[0] + axis.y() * chord[1]) > 0.97 * Vectors.norm(chord));
    }

    private CriticalPoint asOne(List<CriticalPoint> curve) {
        List<Position> all = curve.stream().map(CriticalPoint::point).toList();
        Position middle = new Position(
                all.stream().mapToDouble(Position::x).average().orElseThrow(),
                all.stream().mapToDouble(Position::y).average().orElseThrow());
        CriticalPoint chosen =
                Collections.min(curve, Comparator.comparingDouble(each -> view.distance(each.point(), middle)));
        boolean spread = all.stream().anyMatch(point -> view.distance(point, middle) > 2 * CELL);
        return spread ? new CriticalPoint(chosen.point(), chosen.loss(), chosen.axes(), chosen.type(), all) : chosen;
    }
}
