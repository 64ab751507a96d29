package downhill.analysis;

import downhill.surface.Grid;
import downhill.surface.Position;
import downhill.surface.Relief;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A network's training loss over a plane of its parameters, measured on a grid and smoothed between its points.
 *
 * @param logs the logarithm of each loss: losses span many decades and are never negative, so these interpolate better
 * @param paths by lane, where each runner's parameters fall on the plane
 * @param captured the share of the paths' spread that lies within the plane
 */
public record LossSlice(ParameterPlane plane, Grid logs, Map<Integer, List<Waypoint>> paths, double captured)
        implements Relief {
    public record Waypoint(int step, Position position) {}

    public double lossAt(Position position) {
        return StrictMath.exp(between(position.x(), position.y()));
    }

    @Override
    public double[] heights(double[] x, double[] y) {

        return IntStream.range(0, x.length)
                .mapToDouble(i -> StrictMath.exp(between(x[i], y[i])))
                .toArray();
    }

    private double between(double x, double y) {
        double column = clamp(logs.region().x().share(x), 1) * (logs.columns() - 1);
        double row = clamp(logs.region().y().share(y), 1) * (logs.rows() - 1);
        return cubic(row, logs.rows(), j -> cubic(column, logs.columns(), i -> logs.at(i, j)));
    }

    /** The Catmull–Rom curve through evenly spaced values, which are continued straight at either end. */
    private static double cubic(double at, int count, IntToDoubleFunction value) {
        int i = Math.min((int) at, count - 2);
        double t = at - i;
        double b = value.applyAsDouble(i);
        double c = value.applyAsDouble(i + 1);
        double a = i > 0 ? value.applyAsDouble(i - 1) : 2 * b - c;
        double d = i + 2 < count ? value.applyAsDouble(i + 2) : 2 * c - b;
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    private static double clamp(double value, double most) {
        return Math.min(Math.max(value, 0), most);
    }
}
