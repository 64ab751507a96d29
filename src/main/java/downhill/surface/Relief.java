package downhill.surface;

import java.util.List;

/** Anything with a height over the plane, which a map can show. It is a value: equal ones have equal heights. */
public interface Relief {
    /** The height at each point (x[i], y[i]). */
    double[] heights(double[] x, double[] y);

    default Grid sample(Region region, int columns, int rows) {
        double[][] points = region.lattice(columns, rows);
        return new Grid(region, columns, rows, heights(points[0], points[1]));
    }

    default double[] heights(List<Position> points) {
        return heights(
                points.stream().mapToDouble(Position::x).toArray(),
                points.stream().mapToDouble(Position::y).toArray());
    }

    default double height(Position point) {
        return heights(List.of(point))[0];
    }
}
