package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Raster;
import downhill.surface.Grid;
import downhill.surface.Region;
import downhill.surface.Relief;

/** A surface in miniature. */
public record SurfaceThumbnail(Relief relief, Region region) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        Bands bands = Bands.of(relief.sample(region, 33, 33));
        Raster raster = Raster.covering(bounds, drawing.density());
        Grid grid = relief.sample(region, raster.width() + 1, raster.height() + 1);
        for (int i = 0; i < raster.pixels().length; i++) {
            double height = grid.at(i % raster.width(), raster.height() - i / raster.width());
            raster.pixels()[i] = drawing.theme().terrain().pixel(Math.pow(bands.share(height), 1.35));
        }
        drawing.image(raster.withRoundCorners(6 * drawing.density()), bounds);
    }
}
