package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Magnifier;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.surface.Span;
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
    private final Theme theme;
    private final int[] fills;
    private final int[] column;

    /** For each column of pixels, the topmost row of ground up to each stride. */
    private final float[][] horizons;

    private final double[] levels = new double[Bands.COUNT + 1];

    TerrainPainter(Box box, double density, Theme theme) {
        this.box = box;
        this.density = density;
        this.theme = theme;
        raster = Raster.covering(box, density);
        shadow = theme.pick(0x2F4763, 0x0B1420).getRGB();
        fills = IntStream.range(0, Bands.COUNT)
                .map(band -> Bands.pixel(band, theme))
                .toArray();
        column = new int[raster.height()];
        horizons = new float[raster.width()][STRIDES + 1];
    }

    /** A draft walks one line for each column, or for each two on a large screen; otherwise three lines are averaged. */
    TerrainPainter paint(Heightfield field, Bands bands, Camera camera, boolean draft) {
        Arrays.setAll(levels, k -> field.losses.share(bands.level(k)));
        levels[0] = Double.NEGATIVE_INFINITY;
        levels[Bands.COUNT] = Double.POSITIVE_INFINITY;
        int[] pixels = raster.pixels();
        Arrays.fill(pixels, 0);
        int width = raster.width(), lines = draft ? 1 : 3;
        int repeat = draft && camera.scale() * density > 1200 ? 2 : 1;
        for (int x = 0; x < width; x++) {
            for (int line = 0; line < lines; line++) {
                if (x % repeat == 0) {
                    double p = (box.x() + (x + (line + 0.5) / lines) / density - camera.centerX()) / camera.scale();
                    walk(field, camera, p, horizons[x]);
                } else {
                    System.arraycopy(horizons[x - 1], 0, horizons[x], 0, STRIDES + 1);
                }
                for (int y = 0; y < column.length; y++) {
                    if (line > 0) pixels[y * width + x] = blend(pixels[y * width + x], column[y], 256 / (line + 1));
                    else if (column[y] != 0) pixels[y * width + x] = column[y];
                }
            }
        }
        return this;
    }

    private void walk(Heightfield field, Camera camera, double p, float[] horizon) {
        Arrays.fill(column, 0);
        Arrays.fill(horizon, Float.POSITIVE_INFINITY);
        Span crossing = camera.crossing(p);
        if (!(crossing.length() > 0)) return;
        double top = Double.NaN, lastY = 0, lastH = 0, lastDark = 0;
        int band = 0, colour = 0, edge = 0;
        int isoline = theme.isoline().getRGB();
        double opacity = theme.isoline().getAlpha() / 255.0;
        int first = (int) ((crossing.low() + 0.5) * STRIDES),
                last = Math.min(STRIDES, (int) ((crossing.high() + 0.5) * STRIDES) + 1);
        for (int stride = first; stride <= last; stride++) {
            double q = Math.max(crossing.low(), Math.min(crossing.high(), (double) stride / STRIDES - 0.5));
            double u = camera.u(p, q), v = camera.v(p, q), h = field.at(u, v, 0);
            double y = (camera.y(q, h) - box.y()) * density;
            double alongU = field.at(u, v, 1) / camera.width(), alongV = field.at(u, v, 2) / camera.depth();
            double alongP = alongU * camera.cos() - alongV * camera.sin(),
                    alongQ = alongU * camera.sin() + alongV * camera.cos();
            double dark = darkness(alongP * camera.rise(), alongQ * camera.rise());
            if (stride == first) top = y + 1;
            if (stride > first && y < top) {
                // How fast the height changes from pixel to pixel, which gives isolines one width on any slope.
                double squaredSlope = (h - lastH) * (h - lastH) / ((y - lastY) * (y - lastY) + 1e-9);
                double sideways = alongP * camera.sinUp() / (STRIDES * Math.max(0.3, lastY - y));
                squaredSlope += sideways * sideways;
                int from = (int) Math.ceil(top) - 1, to = Math.max(0, (int) Math.floor(y));
                double perRow = 1 / Math.max(1e-9, lastY - y);
                for (int row = Math.min(from, column.length - 1); row >= to; row--) {
                    double share = Math.max(0, Math.min(1, (lastY - row - 0.5) * perRow));
                    double height = lastH + share * (h - lastH);
                    while (height < levels[band]) band--;
                    while (height >= levels[band + 1]) band++;
                    colour = Ramp.mix(
                            height < Heightfield.BASE / 1.9 ? theme.grid().getRGB() : fills[band],
                            shadow,
                            lastDark + share * (dark - lastDark));
                    double line = Magnifier.coverage(
                            Math.min(height - levels[band], levels[band + 1] - height), squaredSlope, density);
                    if (line > 0) colour = Ramp.mix(colour, isoline, line * opacity);
                    // A row that is partly covered by nearer ground shows both.
                    column[row] = row == from && edge != 0 ? Ramp.mix(edge, colour, top - from) : colour;
                    if (row == to) edge = column[row];
                }
                top = y;
            }
            horizon[stride] = (float) top;
            lastY = y;
            lastH = h;
            lastDark = dark;
        }
        int row = (int) Math.floor(top);
        if (row >= 0 && row < column.length) column[row] = blend(column[row], 0, (int) (256 * (top - row)));
    }

    /** The light comes from the viewer's left, wherever the camera is. */
    private static double darkness(double slopeP, double slopeQ) {
        double lit = (0.62 * slopeP - 0.18 * slopeQ + 0.76) / Math.sqrt(1 + slopeP * slopeP + slopeQ * slopeQ);
        return DARKNESS[Math.max(0, Math.min(256, (int) (lit * 256)))];
    }

    /** Mixes all four channels, taking weight / 256 of the second pixel. */
    static int blend(int first, int second, int weight) {
        if (first == second) return first;
        int low = ((first & 0xFF00FF) * (256 - weight) + (second & 0xFF00FF) * weight) >>> 8;
        int high = ((first >>> 8) & 0xFF00FF) * (256 - weight) + ((second >>> 8) & 0xFF00FF) * weight;
        return (low & 0xFF00FF) | (high & 0xFF00FF00);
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
