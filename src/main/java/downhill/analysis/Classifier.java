package downhill.analysis;

import downhill.optimizer.Hessian;
import downhill.surface.Landscape;
import downhill.surface.Position;
import downhill.surface.Probe;
import downhill.surface.Region;
import downhill.surface.Taylor;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides whether a point is critical, and of what type, by comparing it with rings around it. */
final class Classifier {
    private static final int SPOKES = 16;

    /** The losses around a circle, and how steep it is at the steepest and the gentlest place. */
    private record Ring(double lowest, double highest, double steepest, double gentlest) {
        double riseFrom(double loss) {
            return Math.max(highest - loss, loss - lowest);
        }
    }

    private final Region view;
    private final double cell;
    private final Probe single;
    private final Probe spokes;

    /** Ground that rises and falls by less than this is merely flat. */
    private final double flat;

    Classifier(Landscape landscape, Region view, double cell) {
        this.view = view;
        this.cell = cell;
        single = new Probe(landscape, 1);
        spokes = new Probe(landscape, SPOKES);
        double[] heights = landscape.sample(view, 41, 41).sorted();
        flat = heights.length == 0 ? 0 : Math.min(1e-11 * (heights[heights.length - 1] - heights[0]), 1e-3);
    }

    Optional<CriticalPoint> classify(Position point) {
        Taylor here = single.around(point);
        Ring near = ring(point, cell);
        // A ring that is level in places is on the rim of a plateau.
        if (!Double.isFinite(here.loss()) || !(near.gentlest > 0)) return Optional.empty();
        boolean kinked = ring(point, 1e-8).steepest > 1e-4 * near.steepest;
        boolean level =
                kinked ? isTip(point, here.loss()) : steepness(here.slopeX(), here.slopeY()) <= 1e-7 * near.steepest;
        if (!level || Math.max(near.riseFrom(here.loss()), ring(point, 0.05).riseFrom(here.loss())) <= flat) {
            return Optional.empty();
        }
        List<Hessian.Axis> axes = here.hessian().axes();
        CriticalPoint.Type type = kinked ? typeOfTip(point, here.loss()) : typeOf(here, axes);
        return Optional.of(new CriticalPoint(point, here.loss(), axes, type, List.of(point)));
    }

    private CriticalPoint.Type typeOf(Taylor here, List<Hessian.Axis> axes) {
        for (Hessian.Axis axis : axes) {
            // An eigenvalue counts as 0 if it is dwarfed by the same curvature a short way off.
            double reach = cell / 8 / view.distance(new Position(0, 0), new Position(axis.x(), axis.y()));
            Position off =
                    new Position(here.at().x() + reach * axis.x(), here.at().y() + reach * axis.y());
            double nearby = Math.abs(single.around(off).hessian().along(axis.x(), axis.y()));
            if (!(Math.abs(axis.curvature())
                    > Math.max(
                            1e-2 * nearby, 10 * Hessian.NOISE * here.hessian().size()))) {
                return CriticalPoint.Type.DEGENERATE;
            }
        }
        return axes.get(0).curvature() > 0
                ? CriticalPoint.Type.MINIMUM
                : axes.get(1).curvature() < 0 ? CriticalPoint.Type.MAXIMUM : CriticalPoint.Type.SADDLE;
    }

    /** The gradients close around a tip surround 0. So do those around a pole, but there the loss does not settle. */
    private boolean isTip(Position point, double loss) {
        double[] gradient = new double[2 * SPOKES];
        spokes.measure(arc(point, 1e-8, 0.1, 2 * Math.PI), gradient);
        return Refiner.surroundZero(
                        gradient,
                        Arrays.copyOfRange(gradient, SPOKES, 2 * SPOKES),
                        IntStream.range(0, SPOKES).toArray())
                && ring(point, 1e-8).riseFrom(loss) < 0.1 * ring(point, cell).riseFrom(loss);
    }

    private CriticalPoint.Type typeOfTip(Position point, double loss) {
        double down = extreme(point, -1) - loss, up = extreme(point, 1) - loss;
        if (Math.min(Math.abs(down), Math.abs(up)) <= 1e-7 * (up - down)) return CriticalPoint.Type.DEGENERATE;
        return down > 0 ? CriticalPoint.Type.MINIMUM : up < 0 ? CriticalPoint.Type.MAXIMUM : CriticalPoint.Type.SADDLE;
    }

    /** The highest (sign 1) or lowest (−1) loss on a small ring. It zooms in, since that may lie in a crease. */
    private double extreme(Position point, int sign) {
        double from = 0, best = Double.NaN;
        for (double sweep = 2 * Math.PI; sweep > 1e-10; sweep /= SPOKES / 2.0) {
            double[] losses = spokes.measure(arc(point, cell / 2, from, sweep), new double[2 * SPOKES]);
            int spoke = 0;
            for (int i = 1; i < SPOKES; i++) spoke = sign * losses[i] > sign * losses[spoke] ? i : spoke;
            best = losses[spoke];
            from += (spoke - 1) * sweep / SPOKES;
        }
        return best;
    }

    /** The spokes are turned a little, so that none lies along a crease on an axis or a diagonal. */
    private Ring ring(Position centre, double radius) {
        double[] gradient = new double[2 * SPOKES];
        DoubleSummaryStatistics losses = Arrays.stream(spokes.measure(arc(centre, radius, 0.1, 2 * Math.PI), gradient))
                .filter(Double::isFinite)
                .summaryStatistics();
        DoubleSummaryStatistics slopes = IntStream.range(0, SPOKES)
                .mapToDouble(i -> steepness(gradient[i], gradient[SPOKES + i]))
                .filter(Double::isFinite)
                .summaryStatistics();
        return new Ring(losses.getMin(), losses.getMax(), slopes.getMax(), slopes.getMin());
    }

    private double[] arc(Position centre, double radius, double from, double sweep) {
        double[] theta = new double[2 * SPOKES];
        for (int i = 0; i < SPOKES; i++) {
            double angle = from + i * sweep / SPOKES;
            theta[i] = centre.x() + radius * view.x().length() * StrictMath.cos(angle);
            theta[SPOKES + i] = centre.y() + radius * view.y().length() * StrictMath.sin(angle);
        }
        return theta;
    }

    private double steepness(double slopeX, double slopeY) {
        return Math.abs(slopeX * view.x().length()) + Math.abs(slopeY * view.y().length());
    }
}
