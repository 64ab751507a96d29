package downhill.export;

import downhill.figure.Box;
import downhill.figure.Figure;
import downhill.figure.ImageDrawing;
import downhill.figure.Memory;
import downhill.figure.Raster;
import downhill.figure.Theme;
import java.util.Arrays;

/**
 * What an exported picture is drawn on.
 *
 * @param density the pixels in a logical one
 */
public record Paper(int width, int height, double density, Theme theme) {
    Box bounds() {
        return new Box(0, 0, width / density, height / density);
    }

    /** The same picture, scaled to fit. */
    public Paper within(double roomWidth, double roomHeight) {
        double scale = Math.min(roomWidth / width, roomHeight / height);
        return new Paper((int) Math.round(width * scale), (int) Math.round(height * scale), density * scale, theme);
    }

    public Raster paint(Figure figure) {
        return Raster.of(figure, width, height, density, theme);
    }

    /** One of several frames, which share a memory. */
    Raster paint(Figure figure, Memory memory) {
        Raster raster = new Raster(width, height);
        Arrays.fill(raster.pixels(), theme.stage().getRGB());
        ImageDrawing.paint(figure, raster, density, theme, memory);
        return raster;
    }
}
