package downhill.analysis;

import downhill.optimizer.Hessian;
import downhill.optimizer.Vectors;
import downhill.surface.Landscape;
import downhill.surface.Position;
import downhill.surface.Probe;
import downhill.surface.Region;
import downhill.surface.Taylor;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Closes in on a critical point that is thought to lie within about a cell. Lengths are shares of the view. */
final class Refiner {
    /** At a degenerate point Newton's method gains only a fixed share with each step. */
    private static final int MOST_STEPS = 250;

    private static final int LATTICE = 5;

    private final Region view;
    private final double cell;
    private final Probe single;
    private final Probe lattice;

    Refiner(Landscape landscape, Region view, double cell) {
        this.view = view;
        this.cell = cell;
        single = new Probe(landscape, 1);
        lattice = new Probe(landscape, LATTICE * LATTICE);
    }

    /** Where Newton's method ends, unless it wanders off. */
    Optional<Position> byNewton(Position start) {
        double width = view.x().length(), height = view.y().length();
        Position point = start;
        double before = Double.POSITIVE_INFINITY;
        for (int step = 0, setbacks = 0; step < MOST_STEPS && setbacks < 8; step++) {
            Taylor here = single.around(point);
            if (here.slopeX() == 0 && here.slopeY() == 0) break;
            Hessian h = here.hessian();
            double[] move = new Hessian(h.xx() * width * width, h.xy() * width * height, h.yy() * height * height)
                    .solve(here.slopeX() * width, here.slopeY() * height);
            double length = Vectors.norm(move);
            double share = Math.min(1, 4 * cell / length);
            point = new Position(point.x() - share * move[0] * width, point.y() - share * move[1] * height);
            if (!(view.distance(point, start) < 10 * cell)) return Optional.empty();
            if (length < 1e-15) break;
            if (length >= before) setbacks++;
            before = length;
        }
        return Optional.of(point);
    }

    /** For a tip or a crease, which has no Hessian: keeps shrinking a window whose gradients surround 0. */
    Optional<Position> byShrinking(Position start) {
        int points = LATTICE * LATTICE;
        double[] theta = new double[2 * points], gradient = new double[2 * points];
        Position centre = start;
        for (double gap = cell / 2; gap > 1e-13; gap *= 0.7) {
            for (int i = 0; i < points; i++) {
                int row = i / LATTICE;
                theta[i] = centre.x() + (i % LATTICE - 2) * gap * view.x().length();
                theta[points + i] = centre.y() + (row - 2) * gap * view.y().length();
            }
            lattice.measure(theta, gradient);
            double[] slopeY = Arrays.copyOfRange(gradient, points, 2 * points);
            OptionalInt next = IntStream.of(12, 7, 11, 13, 17, 6, 8, 16, 18)
                    .filter(i -> surroundZero(gradient, slopeY, i - 6, i - 5, i - 4, i - 1, i + 1, i + 4, i + 5, i + 6))
                    .findFirst();
            // Rounding error ends the search early, at a point that is good enough.
            if (next.isEmpty()) return gap < 1e-9 ? Optional.of(centre) : Optional.empty();
            centre = new Position(theta[next.getAsInt()], theta[points + next.getAsInt()]);
        }
        return Optional.of(centre);
    }

    /** Whether no direction is uphill for all of these vectors, so that 0 lies in their convex hull. */
    static boolean surroundZero(double[] x, double[] y, int... which) {
        boolean any = false;
        for (int a : which) {
            double size = Math.abs(x[a]) + Math.abs(y[a]);
            if (!Double.isFinite(size)) return false;
            if (size == 0) continue;
            any = true;
            boolean allToItsLeft = true;
            for (int b : which) {
                double cross = x[a] / size * y[b] - y[a] / size * x[b];
                double dot = x[a] / size * x[b] + y[a] / size * y[b];
                allToItsLeft &= dot > 0 ? cross >= -1e-12 * dot : cross > -1e-12 * dot;
            }
            if (allToItsLeft) return false;
        }
        return any;
    }
}
