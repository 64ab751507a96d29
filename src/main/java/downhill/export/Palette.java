package downhill.export;

import downhill.figure.Raster;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The 255 colours of a GIF. One palette serves every frame, so that nothing flickers. */
final class Palette {
    /** Stands for a pixel that is as it was in the frame before. */
    static final int UNCHANGED = 0;

    private final int[] colors = new int[256];

    /** For each 24-bit colour, its entry, or 0 until that has been looked for. */
    private final byte[] entries = new byte[1 << 24];

    /** Takes, one after another, the colour that is worst served so far. Flat fills are common, and so stay exact. */
    Palette(List<Raster> samples) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (Raster sample : samples) {
            int[] pixels = sample.pixels();
            for (int i = 0; i < pixels.length; i += 3) counts.merge(pixels[i], 1, Integer::sum);
        }
        int[] seen = counts.keySet().stream().mapToInt(color -> color).sorted().toArray();
        double[] weights = Arrays.stream(seen)
                .mapToDouble(color -> counts.getOrDefault(color, 0))
                .toArray();
        int[] distances = new int[seen.length];
        Arrays.fill(distances, 1 << 20);
        for (int entry = 1; entry < colors.length; entry++) {
            int worst = 0;
            for (int i = 0; i < seen.length; i++) {
                if (weights[i] * distances[i] > weights[worst] * distances[worst]) worst = i;
            }
            colors[entry] = seen[worst];
            for (int i = 0; i < seen.length; i++)
                distances[i] = Math.min(distances[i], distance(seen[i], colors[entry]));
        }
    }

    IndexColorModel model() {
        return new IndexColorModel(8, colors.length, colors, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    byte entry(int pixel) {
        int color = pixel & 0xFFFFFF;
        if (entries[color] == 0) entries[color] = nearest(color);
        return entries[color];
    }

    private byte nearest(int color) {
        // With the entry in the lowest byte, one minimum finds it and its distance together.
        int least = Integer.MAX_VALUE;
        for (int entry = 1; entry < colors.length; entry++)
            least = Math.min(least, (distance(color, colors[entry]) << 8) | entry);
        return (byte) least;
    }

    private static int distance(int one, int other) {
        int red = ((one >> 16) & 255) - ((other >> 16) & 255);
        int green = ((one >> 8) & 255) - ((other >> 8) & 255);
        int blue = (one & 255) - (other & 255);
        return 2 * red * red + 4 * green * green + blue * blue;
    }
}
