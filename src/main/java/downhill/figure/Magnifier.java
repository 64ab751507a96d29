package downhill.figure;

import downhill.surface.Grid;

/** Reads a coarse grid at every pixel of a raster, a row at a time, blending between the grid's points. */
public final class Magnifier {
    private final Grid grid;
    private final int height;
    private final int[] columnOfPixel;
    private final double[] shareOfPixel;
    private final double[] blended;
    private double[] above;
    private double[] row;
    private int y = -1;

    public Magnifier(Grid grid, int width, int height) {
        this.grid = grid;
        this.height = height;
        columnOfPixel = new int[width + 1];
        shareOfPixel = new double[width + 1];
        for (int x = 0; x <= width; x++) {
            double place = (x + 0.5) / width * (grid.columns() - 1);
            columnOfPixel[x] = Math.min((int) place, grid.columns() - 2);
            shareOfPixel[x] = place - columnOfPixel[x];
        }
        blended = new double[grid.columns()];
        above = new double[width + 1];
        row = new double[width + 1];
        read();
    }

    /** Moves to the next row of pixels, starting with the top one. */
    public void nextRow() {
        double[] spare = above;
        above = row;
        row = spare;
        y++;
        read();
    }

    public double value(int x) {
        return row[x];
    }

    /** The square of how fast the value changes, per pixel. */
    public double squaredSlope(int x) {
        double across = row[x + 1] - row[x];
        double down = row[x] - above[x];
        return across * across + down * down;
    }

    /** The same for this value's lead over another's. */
    public double squaredSlopeOver(Magnifier other, int x) {
        double lead = row[x] - other.row[x];
        double across = row[x + 1] - other.row[x + 1] - lead;
        double down = lead - above[x] + other.above[x];
        return across * across + down * down;
    }

    private void read() {
        double place = (1 - (y + 0.5) / height) * (grid.rows() - 1);
        int lower = Math.min((int) place, grid.rows() - 2);
        for (int column = 0; column < blended.length; column++) {
            double low = grid.at(column, lower);
            blended[column] = low + (place - lower) * (grid.at(column, lower + 1) - low);
        }
        for (int x = 0; x < row.length; x++) {
            double left = blended[columnOfPixel[x]];
            row[x] = left + shareOfPixel[x] * (blended[columnOfPixel[x] + 1] - left);
        }
    }

    /** How much of a pixel a line of this width covers, if the value is {@code offset} from the line's own. */
    public static double coverage(double offset, double squaredSlope, double lineWidth) {
        double reach = lineWidth / 2 + 0.5;
        if (!(offset * offset < reach * reach * squaredSlope)) return 0;
        return Math.min(1, reach - Math.abs(offset) / Math.sqrt(squaredSlope));
    }
}
