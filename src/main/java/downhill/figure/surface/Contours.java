package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Magnifier;
import downhill.figure.Plot;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.surface.Grid;
import downhill.surface.Relief;
import java.util.stream.IntStream;

/** Paints heights as flat bands between smooth isolines. Ground where the height is undefined is hatched. */
public final class Contours {
    /** Logical pixels between the heights that are worked out; the rest are blended. */
    private static final double SPACING = 3;

    private Contours() {}

    public static Raster paint(Relief relief, Plot plot, Bands bands, Drawing drawing) {
        Box box = plot.box();
        Grid grid = relief.sample(plot.region(), (int) (box.width() / SPACING) + 2, (int) (box.height() / SPACING) + 2);
        Raster raster = Raster.covering(box, drawing.density());
        Theme theme = drawing.theme();
        double[] levels = bands.edges(), lines = bands.isolines();
        int[] fills = IntStream.range(0, Bands.COUNT)
                .map(band -> Bands.pixel(band, theme))
                .toArray();
        int[] hatch = {theme.border().getRGB(), theme.stage().getRGB()};
        int isoline = theme.isoline().getRGB();
        double opacity = theme.isoline().getAlpha() / 255.0;
        double lineWidth = drawing.density();
        int[] pixels = raster.pixels();
        int width = raster.width();
        Magnifier heights = new Magnifier(grid, width, raster.height());
        for (int y = 0, band = 0; y < raster.height(); y++) {
            heights.nextRow();
            for (int x = 0; x < width; x++) {
                double height = heights.value(x);
                if (!Double.isFinite(height)) {
                    pixels[y * width + x] = hatch[Math.min(1, (x + y) % 9)];
                    continue;
                }
                while (height < levels[band]) band--;
                while (height >= levels[band + 1]) band++;
                double offset = Math.min(height - lines[band], Math.abs(lines[band + 1] - height));
                double covered = Magnifier.coverage(offset, heights.squaredSlope(x), lineWidth);
                pixels[y * width + x] = covered == 0 ? fills[band] : Ramp.mix(fills[band], isoline, covered * opacity);
            }
        }
        return raster.withRoundCorners(6 * drawing.density());
    }
}
