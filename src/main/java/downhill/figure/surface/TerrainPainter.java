package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Magnifier;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.setting.Span;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Paints terrain one column of pixels at a time, walking over the ground from front to back. Only ground that rises
 * above the horizon so far can be seen, so each pixel is painted once, and the horizons tell what is hidden.
 */
final class TerrainPainter {
    /** Strides across the block's diagonal. */
    private static final int STRIDES = 256;

    private static final double[] DARKNESS = IntStream.rangeClosed(0, 256)
            .mapToDouble(i -> 0.55 * Math.pow(1 - i / 256.0, 1.3))
            .toArray();

    final Raster raster;
    private final Box box;
    private final double density;
    private final int shadow;
    private final int isoline;
    private final int undefined;
    private final int[] fills;
    private final int[] column;

    /** For each column of pixels, the topmost row of ground up to each stride. */
    private final float[][] horizons;

    private double[] levels = {};
    private double[] isolines = {};

    /** The band of the last pixel, from which the next one's is a short search. */
    private int band;

    TerrainPainter(Box box, double density, Theme theme) {
        this.box = box;
        this.density = density;
        isoline = theme.isoline().getRGB();
        undefined = theme.grid().getRGB();
        raster = Raster.covering(box, density);
        shadow = theme.pick(0x2F4763, 0x0B1420).getRGB();
        fills = IntStream.range(0, Bands.COUNT).map(k -> Bands.pixel(k, theme)).toArray();
        column = new int[raster.height()];
        horizons = new float[raster.width()][STRIDES + 1];
    }

    /** At rest three lines are averaged for each column. A draft takes longer strides, and on a large screen skips columns. */
    TerrainPainter paint(Heightfield field, Bands bands, Camera camera, boolean draft) {
        levels = Arrays.stream(bands.edges()).map(field.losses::share).toArray();
        isolines = Arrays.stream(bands.isolines()).map(field.losses::share).toArray();
        int[] pixels = raster.pixels();
        Arrays.fill(pixels, 0);
        int width = raster.width(), lines = draft ? 1 : 3;
        int repeat = draft ? 1 + (int) (camera.scale() * density / 600) : 1;
        for (int x = 0; x < width; x += repeat) {
            int copies = Math.min(repeat, width - x);
            for (int line = 0; line < lines; line++) {
                double p =
                        (box.x() + (x + repeat * (line + 0.5) / lines) / density - camera.centerX()) / camera.scale();
                walk(field, camera, p, draft ? 2 : 1, repeat, horizons[x]);
                for (int y = 0, i = x; y < column.length; y++, i += width) {
                    int pixel = line > 0 && pixels[i] != column[y]
                            ? Raster.mixed(pixels[i], column[y], 256 / (line + 1))
                            : column[y];
                    if (pixel == 0 && line == 0) continue;
                    for (int copy = 0; copy < copies; copy++) pixels[i + copy] = pixel;
                }
            }
            for (int copy = 1; copy < copies; copy++)
                System.arraycopy(horizons[x], 0, horizons[x + copy], 0, STRIDES + 1);
        }
        return this;
    }

    private void walk(Heightfield field, Camera camera, double p, int pace, int breadth, float[] horizon) {
        Arrays.fill(column, 0);
        Arrays.fill(horizon, Float.POSITIVE_INFINITY);
        Span crossing = camera.crossing(p);
        if (!(crossing.length() > 0)) return;
        double top = 0, lastY = 0, lastH = 0, lastDark = 0;
        int first = pace * (int) ((crossing.low() + 0.5) * STRIDES / pace);
        int last = Math.min(STRIDES, (int) ((crossing.high() + 0.5) * STRIDES) + pace);
        double perWidth = 1 / camera.width(), perDepth = 1 / camera.depth();
        for (int stride = first; stride <= last; stride += pace) {
            double q = Math.max(crossing.low(), Math.min(crossing.high(), (double) stride / STRIDES - 0.5));
            double u = camera.u(p, q), v = camera.v(p, q), h = field.at(u, v, 0);
            double y = (camera.y(q, h) - box.y()) * density;
            double alongU = field.at(u, v, 1) * perWidth, alongV = field.at(u, v, 2) * perDepth;
            double alongP = alongU * camera.cos() - alongV * camera.sin(),
                    alongQ = alongU * camera.sin() + alongV * camera.cos();
            double dark = darkness(alongP * camera.rise(), alongQ * camera.rise());
            if (stride == first) {
                top = y + 1;
            } else if (y < top) {
                // How fast the height changes from pixel to pixel, which gives isolines one width on any slope.
                double perRow = 1 / Math.max(0.01, lastY - y);
                double rise = (h - lastH) * perRow,
                        sideways = breadth * alongP * camera.sinUp() * pace / STRIDES * perRow;
                fill(
                        top,
                        y,
                        lastY,
                        lastH,
                        rise,
                        rise * rise + sideways * sideways,
                        lastDark,
                        (dark - lastDark) * perRow);
                top = y;
            }
            horizon[stride] = horizon[Math.min(STRIDES, stride + pace - 1)] = (float) top;
            lastY = y;
            lastH = h;
            lastDark = dark;
        }
        int row = (int) Math.floor(top);
        if (row >= 0 && row < column.length) column[row] = Raster.mixed(column[row], 0, (int) (256 * (top - row)));
    }

    /** Paints the rows from the horizon up to y. Height and darkness are given at row {@code base}, with their change for each row. */
    private void fill(
            double horizon,
            double y,
            double base,
            double h,
            double rise,
            double squaredSlope,
            double dark,
            double darkening) {
        int from = (int) Math.ceil(horizon) - 1, to = Math.max(0, (int) y);
        for (int row = Math.min(from, column.length - 1); row >= to; row--) {
            double rows = base - row - 0.5;
            if (rows > base - y) rows = base - y;
            if (rows < 0) rows = 0;
            double height = h + rows * rise;
            while (height < levels[band]) band--;
            while (height >= levels[band + 1]) band++;
            int colour = Ramp.mix(
                    height < Heightfield.BASE / 1.9 ? undefined : fills[band], shadow, dark + rows * darkening);
            double below = height - isolines[band], above = Math.abs(isolines[band + 1] - height);
            double line = Magnifier.coverage(below < above ? below : above, squaredSlope, density);
            if (line > 0) colour = Ramp.mix(colour, isoline, line * (isoline >>> 24) / 255);
            // A row that is partly covered by nearer ground shows both.
            column[row] = column[row] == 0 ? colour : Ramp.mix(column[row], colour, horizon - from);
        }
    }

    /** The light comes from the viewer's left, wherever the camera is. */
    private static double darkness(double slopeP, double slopeQ) {
        double lit = (0.62 * slopeP - 0.18 * slopeQ + 0.76) / Math.sqrt(1 + slopeP * slopeP + slopeQ * slopeQ);
        return DARKNESS[Math.clamp((int) (lit * 256), 0, 256)];
    }

    /** Whether ground nearer than depth q covers this point of the drawing. */
    boolean hides(double x, double y, double q) {
        int stride = Math.min(STRIDES, (int) ((q + 0.5) * STRIDES) - 2);
        return stride >= 0 && horizonAt(x)[stride] + 2.5 * density < (y - box.y()) * density;
    }

    /** The depth q of the ground that is seen at a point of the drawing, or NaN. */
    double depthAt(double x, double y) {
        float[] horizon = horizonAt(x);
        double row = (y - box.y()) * density;
        for (int stride = 1; stride <= STRIDES; stride++) {
            if (horizon[stride] <= row)
                return Float.isFinite(horizon[stride - 1]) ? (stride - 0.5) / STRIDES - 0.5 : Double.NaN;
        }
        return Double.NaN;
    }

    private float[] horizonAt(double x) {
        return horizons[Math.max(0, Math.min(horizons.length - 1, (int) ((x - box.x()) * density)))];
    }
}
