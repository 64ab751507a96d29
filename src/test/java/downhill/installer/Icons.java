package downhill.installer;

import downhill.figure.ImageDrawing;
import downhill.figure.Logo;
import downhill.figure.Memory;
import downhill.figure.Raster;
import downhill.figure.Theme;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.ImageIO;

/** The logo in each platform's icon format. All three hold PNG pictures. */
final class Icons {
    private static final List<Integer> WINDOWS_SIZES = List.of(16, 24, 32, 48, 64, 256);
    private static final List<String> MAC_TYPES = List.of("ic11", "ic12", "ic07", "ic08", "ic09", "ic10");
    private static final int SMALLEST_ON_MAC = 32;

    /** Icons in the Dock leave this share of their width clear on each side. */
    private static final double MAC_MARGIN = 0.1;

    private Icons() {}

    static byte[] png(int size, double margin) throws IOException {
        int inner = size - 2 * (int) (size * margin);
        Raster raster = new Raster(inner, inner);
        ImageDrawing.paint(new Logo(), raster, 1, Theme.LIGHT, Memory.patient());
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements((size - inner) / 2, (size - inner) / 2, inner, inner, raster.pixels());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }

    static byte[] ico() throws IOException {
        ByteBuffer directory =
                ByteBuffer.allocate(6 + 16 * WINDOWS_SIZES.size()).order(ByteOrder.LITTLE_ENDIAN);
        directory.putShort((short) 0).putShort((short) 1).putShort((short) WINDOWS_SIZES.size());
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (int size : WINDOWS_SIZES) {
            byte[] png = png(size, 0);
            // Width and height (0 for 256), no palette, one plane of 32 bits, and where the picture is.
            directory.put((byte) size).put((byte) size).putShort((short) 0);
            directory.putShort((short) 1).putShort((short) 32);
            directory.putInt(png.length).putInt(directory.capacity() + pictures.size());
            pictures.write(png);
        }
        return ByteBuffer.allocate(directory.capacity() + pictures.size())
                .put(directory.array())
                .put(pictures.toByteArray())
                .array();
    }

    static byte[] icns() throws IOException {
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (int i = 0; i < MAC_TYPES.size(); i++) {
            pictures.write(chunk(MAC_TYPES.get(i), png(SMALLEST_ON_MAC << i, MAC_MARGIN)));
        }
        return chunk("icns", pictures.toByteArray());
    }

    private static byte[] chunk(String type, byte[] content) {
        return ByteBuffer.allocate(8 + content.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + content.length)
                .put(content)
                .array();
    }
}
