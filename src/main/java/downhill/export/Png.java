package downhill.export;

import downhill.figure.Raster;
import java.awt.image.BufferedImage;
import java.awt.image.DirectColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels as a PNG file. */
final class Png {
    private Png() {}

    static void write(Raster raster, OutputStream out) throws IOException {
        // Given a plain stream, ImageIO would cache it in a temporary file.
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(isOpaque(raster) ? withoutAlpha(raster.image()) : raster.image(), "png", stream);
        }
    }

    private static boolean isOpaque(Raster raster) {
        return Arrays.stream(raster.pixels()).allMatch(pixel -> pixel >>> 24 == 255);
    }

    /** The same pixels, which the writer then need not divide by their alpha, and of which it packs a quarter less. */
    private static BufferedImage withoutAlpha(BufferedImage image) {
        return new BufferedImage(
                new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF),
                image.getRaster()
                        .createWritableChild(0, 0, image.getWidth(), image.getHeight(), 0, 0, new int[] {0, 1, 2}),
                false,
                null);
    }
}
