package downhill.figure;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Pixels in memory, as premultiplied ARGB, row by row from the top. It starts transparent. */
public final class Raster {
    private static final int EMPTY = 0;
    private static final int MIXED = 1;
    private static final int SOLID = 2;

    private final BufferedImage image;
    private final int[] pixels;

    /** For each row, the start, end and kind of each stretch that is not empty. */
    private int @Nullable [][] stretches;

    private @Nullable LinePainter lines;

    public Raster(int width, int height) {
        image = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB_PRE);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** One pixel for each real pixel of a box. */
    public static Raster covering(Box box, double density) {
        return new Raster((int) Math.round(box.width() * density), (int) Math.round(box.height() * density));
    }

    /** A figure on the theme's stage colour. Its logical size is the pixel size over the density. */
    public static Raster of(Figure figure, int width, int height, double density, Theme theme) {
        Raster raster = new Raster(width, height);
        Arrays.fill(raster.pixels, theme.stage().getRGB());
        ImageDrawing.paint(figure, raster, density, theme, Memory.patient());
        return raster;
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    public int[] pixels() {
        return pixels;
    }

    public BufferedImage image() {
        return image;
    }

    /** It lasts as long as the raster is drawn on, since it has a buffer as large. */
    LinePainter lines() {
        if (lines == null) lines = new LinePainter(this);
        return lines;
    }

    /** Finishes a picture that is opaque all over, by fading its corners out along a radius, in pixels. */
    public Raster withRoundCorners(double radius) {
        int reach = (int) Math.min(Math.ceil(radius), Math.min(width(), height()) >> 1);
        for (int y = 0; y < reach; y++) {
            for (int x = 0; x < reach; x++) {
                double inside = radius + 0.5 - Math.hypot(radius - x - 0.5, radius - y - 0.5);
                int kept = (int) (256 * Math.clamp(inside, 0, 1));
                for (int row : new int[] {y, height() - 1 - y}) {
                    for (int at : new int[] {row * width() + x, row * width() + width() - 1 - x}) {
                        pixels[at] = mixed(0, pixels[at], kept);
                    }
                }
            }
        }
        stretches = new int[height()][];
        Arrays.fill(stretches, new int[] {0, width(), MIXED});
        Arrays.fill(stretches, reach, height() - reach, new int[] {0, width(), SOLID});
        return this;
    }

    /** Promises that no pixel will change, which lets {@link #overlay} copy solid stretches and skip empty ones unread. */
    Raster finished() {
        lines = null;
        int[] found = new int[3 * width()];
        int[][] all = new int[height()][];
        for (int y = 0; y < all.length; y++) all[y] = Arrays.copyOf(found, findStretches(y, found));
        stretches = all;
        return this;
    }

    /** Into a plain array: with a stream's builder inlined here, the JIT took seconds over this one method. */
    private int findStretches(int y, int[] found) {
        int count = 0;
        int width = width();
        for (int row = y * width, from = 0, to; from < width; from = to) {
            int kind = kindOf(pixels[row + from]);
            to = from + 1;
            while (to < width && kindOf(pixels[row + to]) == kind) to++;
            if (kind == EMPTY) continue;
            found[count++] = from;
            found[count++] = to;
            found[count++] = kind;
        }
        return count;
    }

    private static int kindOf(int pixel) {
        return pixel >>> 24 == 255 ? SOLID : pixel == 0 ? EMPTY : MIXED;
    }

    /** Lays another raster over a part of this one, several times faster than Java2D does. */
    void overlay(Raster top, int left, int upper, Rectangle part) {
        Rectangle area = part.intersection(new Rectangle(left, upper, top.width(), top.height()))
                .intersection(new Rectangle(width(), height()));
        int[] unknown = {0, top.width(), MIXED};
        for (int y = area.y; y < area.y + area.height; y++) {
            int[] row = top.stretches == null ? unknown : top.stretches[y - upper];
            for (int i = 0; i < row.length; i += 3) {
                int from = Math.max(left + row[i], area.x);
                int count = Math.min(left + row[i + 1], area.x + area.width) - from;
                int source = (y - upper) * top.width() + from - left;
                if (count > 0 && row[i + 2] == SOLID)
                    System.arraycopy(top.pixels, source, pixels, y * width() + from, count);
                else blend(top.pixels, source, y * width() + from, count);
            }
        }
    }

    private void blend(int[] top, int from, int to, int count) {
        for (int x = 0; x < count; x++) {
            int pixel = top[from + x];
            int alpha = pixel >>> 24;
            if (alpha == 255) {
                pixels[to + x] = pixel;
            } else if (alpha != 0) {
                pixels[to + x] = pixel + mixed(pixels[to + x], 0, alpha);
            }
        }
    }

    /** The pixel that is weight / 256 of the way from one to another. Spread over a long, the channels mix all at once. */
    public static int mixed(int from, int to, int weight) {
        long sum = ((spread(from) * (256 - weight) + spread(to) * weight) >>> 8) & 0x00FF00FF00FF00FFL;
        return (int) (sum | (sum >>> 24));
    }

    private static long spread(int pixel) {
        return (pixel & 0xFF00FFL) | ((pixel & 0xFF00FF00L) << 24);
    }
}
