package downhill.figure.surface;

import downhill.figure.Theme;
import downhill.surface.Grid;
import downhill.surface.Region;
import downhill.surface.Relief;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The contour levels of a surface, shared by the map and its colour bar. Band k lies between levels k and k + 1. */
public record Bands(double low, double high, double exponent) {
    public static final int COUNT = 18;

    private static final double NEAR_THE_FLOOR = 5e-5;

    static Bands of(Relief relief, Region region) {
        return of(relief.sample(region, 97, 97));
    }

    /** Levels rise as the square, which spaces a bowl's rings evenly, or faster where most of the ground is low. */
    public static Bands of(Grid grid) {
        double[] heights = grid.sorted();
        if (heights.length == 0) return new Bands(0, 1, 2);
        int last = heights.length - 1;
        double nearLow = heights[last / 50];
        double nearHigh = heights[last - last / 50];
        // A pole would squash everything else into one band.
        double low = nearLow - heights[0] > 5 * (nearHigh - nearLow) && nearHigh > nearLow ? nearLow : heights[0];
        double high = heights[last] - nearHigh > 5 * (nearHigh - low) && nearHigh > low ? nearHigh : heights[last];
        if (!(high > low)) return new Bands(low, low + Math.max(1, Math.abs(low)), 2);
        double exponent = Math.log((heights[last / 2] - low) / (high - low)) / Math.log(0.5);
        return new Bands(low, high, exponent > 2 ? Math.min(exponent, 8) : hasBottom(grid, heights[0]) ? 2 : 1);
    }

    /** Whether the lowest ground is away from the edge, so that there is a bowl. */
    private static boolean hasBottom(Grid grid, double lowest) {
        return IntStream.range(1, grid.rows() - 1)
                .anyMatch(row ->
                        IntStream.range(1, grid.columns() - 1).anyMatch(column -> grid.at(column, row) == lowest));
    }

    public double level(int k) {
        return low + (high - low) * Math.pow((double) k / COUNT, exponent);
    }

    /** The heights between the bands, with infinite ends, so that every height is in one. */
    double[] edges() {
        double[] edges =
                IntStream.rangeClosed(0, COUNT).mapToDouble(this::level).toArray();
        edges[0] = Double.NEGATIVE_INFINITY;
        edges[COUNT] = Double.POSITIVE_INFINITY;
        return edges;
    }

    /** The same, with no line at a level so near the floor that it would break up into dots between a grid's points. */
    double[] isolines() {
        return Arrays.stream(edges())
                .map(edge -> edge - low < NEAR_THE_FLOOR * (high - low) ? Double.NEGATIVE_INFINITY : edge)
                .toArray();
    }

    /** Where a height stands among the bands, from 0 to 1. */
    public double share(double height) {
        return Math.pow(Math.clamp((height - low) / (high - low), 0, 1), 1 / exponent);
    }

    public static int pixel(int band, Theme theme) {
        return theme.terrain().pixel(Math.pow(band / (COUNT - 1.0), 1.35));
    }
}
