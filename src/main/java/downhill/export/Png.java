package downhill.export;

import downhill.figure.Raster;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels as a PNG file. */
final class Png {
    private Png() {}

    static void write(Raster raster, OutputStream out) throws IOException {
        // Given a plain stream, ImageIO would cache it in a temporary file.
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(raster.image(), "png", stream);
        }
    }
}
