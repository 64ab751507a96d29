package downhill.analysis;

import downhill.surface.Grid;
import downhill.surface.Landscape;
import downhill.surface.Region;
import downhill.surface.Relief;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * A costly landscape measured on a grid, between whose points it is smoothed. Pictures are drawn from it, so that they
 * follow the hand however long the formula is.
 *
 * @param done the share of the finest grid that has been measured
 */
public record Survey(Grid grid, double done) implements Relief {
    /** A landscape that costs no more than this is drawn from its own heights. */
    private static final long CHEAP = 250;

    private static final long SLOW = 4000;

    /** About what can be worked out in the time of one frame. */
    private static final double FRAME_BUDGET = 4e6;

    private static final int MIDDLING = 65;
    private static final int FINEST = 257;
    private static final int ROWS_AT_ONCE = 4;

    public static boolean isNeededFor(Landscape landscape) {
        return landscape.cost() > CHEAP;
    }

    /** Whether the finest survey, or the search for critical points, takes long enough to be waited for. */
    public static boolean isSlowFor(Landscape landscape) {
        return landscape.cost() > SLOW;
    }

    /** The best that can be had at once. */
    public static Survey rough(Landscape landscape, Region region) {
        int side = (int) Math.clamp(Math.sqrt(FRAME_BUDGET / (double) landscape.cost()), 8, FINEST);
        return new Survey(landscape.sample(region, side, side), 0);
    }

    /** Reports coarser surveys on the way. Stops if its thread is interrupted. */
    public Survey refined(Landscape landscape, Consumer<Survey> report) {
        report.accept(this);
        Survey better = grid.columns() < MIDDLING * 3 / 4 ? new Survey(measure(landscape, MIDDLING, _ -> {}), 0) : this;
        report.accept(better);
        return new Survey(measure(landscape, FINEST, share -> report.accept(new Survey(better.grid, share))), 1);
    }

    private Grid measure(Landscape landscape, int side, DoubleConsumer report) {
        double[][] points = grid.region().lattice(side, side);
        double[] heights = new double[side * side];
        AtomicInteger measured = new AtomicInteger();
        int atOnce = ROWS_AT_ONCE * (FINEST - 1);
        Job.reporting(() -> report.accept((double) measured.get() / heights.length))
                .forEach(Math.ceilDiv(heights.length, atOnce), part -> {
                    int from = part * atOnce, to = Math.min(heights.length, from + atOnce);
                    double[] some = landscape.heights(
                            Arrays.copyOfRange(points[0], from, to), Arrays.copyOfRange(points[1], from, to));
                    System.arraycopy(some, 0, heights, from, some.length);
                    measured.addAndGet(some.length);
                });
        return new Grid(grid.region(), side, side, heights);
    }

    @Override
    public double[] heights(double[] x, double[] y) {
        double[] heights = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            double across = grid.region().x().share(x[i]) * (grid.columns() - 1);
            double up = grid.region().y().share(y[i]) * (grid.rows() - 1);
            int column = Math.max(0, Math.min(grid.columns() - 2, (int) across));
            int row = Math.max(0, Math.min(grid.rows() - 2, (int) up));
            double t = across - column;
            heights[i] = cubic(
                    along(row - 1, column, t),
                    along(row, column, t),
                    along(row + 1, column, t),
                    along(row + 2, column, t),
                    up - row);
        }
        return heights;
    }

    private double along(int row, int column, double t) {
        if (row < 0 || row >= grid.rows()) return Double.NaN;
        return cubic(
                column > 0 ? grid.at(column - 1, row) : Double.NaN,
                grid.at(column, row),
                grid.at(column + 1, row),
                column + 2 < grid.columns() ? grid.at(column + 2, row) : Double.NaN,
                t);
    }

    /** Catmull and Rom's curve from b to c. It is a straight line beside an edge or undefined ground. */
    private static double cubic(double a, double b, double c, double d, double t) {
        double bend = (1 - t) * (a - 2 * b + c) + t * (b - 2 * c + d);
        return b + t * (c - b) - (Double.isFinite(bend) ? t * (1 - t) / 2 * bend : 0);
    }
}
