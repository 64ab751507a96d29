package downhill.figure;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.util.Arrays;

/**
 * Strokes lines with round joins and ends. Such a line is all that lies within half its width of its path, so a pixel's
 * share follows from its distance. That is several times faster than filling the outline, and far less for the JIT to
 * compile.
 */
final class LinePainter {
    /** How far, in pixels, a curve's straight pieces may stray from it. */
    private static final double FLATNESS = 0.05;

    private final Raster raster;

    /** How much of each pixel the line covers so far, so that where it crosses itself it is painted once. */
    private final byte[] covered;

    private int[] touched = new int[1024];
    private int touchedCount;

    LinePainter(Raster raster) {
        this.raster = raster;
        covered = new byte[raster.pixels().length];
    }

    void stroke(Shape shape, AffineTransform toPixels, Rectangle clip, Color color, double width) {
        double[] to = new double[6];
        double x = 0, y = 0, firstX = 0, firstY = 0;
        for (PathIterator part = shape.getPathIterator(toPixels, FLATNESS); !part.isDone(); part.next()) {
            int kind = part.currentSegment(to);
            if (kind == PathIterator.SEG_MOVETO) {
                firstX = to[0];
                firstY = to[1];
            }
            double nextX = kind == PathIterator.SEG_LINETO ? to[0] : firstX;
            double nextY = kind == PathIterator.SEG_LINETO ? to[1] : firstY;
            // Half a pixel back, so that the middles of pixels are at whole numbers.
            if (kind != PathIterator.SEG_MOVETO) cover(x - 0.5, y - 0.5, nextX - x, nextY - y, width, clip);
            x = nextX;
            y = nextY;
        }
        paint(color);
    }

    private void cover(double x, double y, double dx, double dy, double width, Rectangle clip) {
        double squaredLength = dx * dx + dy * dy, reach = (width + 1) / 2;
        if (!Double.isFinite(squaredLength)) return;
        double perLength = squaredLength > 0 ? 1 / squaredLength : 0;
        double left = Math.max(clip.x, x + Math.min(0, dx) - reach);
        double right = Math.min(clip.x + clip.width - 1, x + Math.max(0, dx) + reach);
        int bottom = (int) Math.floor(Math.min(clip.y + clip.height - 1, y + Math.max(0, dy) + reach));
        // A slanted piece touches only a short stretch of each row.
        boolean slanted = Math.abs(dy) > reach;
        double lean = slanted ? dx / dy : 0,
                stretch = slanted ? reach * Math.sqrt(squaredLength) / Math.abs(dy) : Double.MAX_VALUE;
        int fullest = (int) (255 * Math.min(1, width)), stride = raster.width();
        for (int row = (int) Math.ceil(Math.max(clip.y, y + Math.min(0, dy) - reach)); row <= bottom; row++) {
            double down = row - y, middle = x + lean * down;
            int last = (int) Math.floor(middle + stretch < right ? middle + stretch : right);
            for (int column = (int) Math.ceil(middle - stretch > left ? middle - stretch : left);
                    column <= last;
                    column++) {
                int at = row * stride + column, before = covered[at] & 255;
                if (before == fullest) continue;
                double across = column - x, along = (across * dx + down * dy) * perLength;
                double nearest = along < 0 ? 0 : along > 1 ? 1 : along;
                double offX = across - nearest * dx, offY = down - nearest * dy;
                int share = Math.min(fullest, (int) (255 * (reach - Math.sqrt(offX * offX + offY * offY))));
                if (share <= before) continue;
                if (before == 0) touch(at);
                covered[at] = (byte) share;
            }
        }
    }

    private void touch(int pixel) {
        if (touchedCount == touched.length) touched = Arrays.copyOf(touched, 2 * touchedCount);
        touched[touchedCount++] = pixel;
    }

    private void paint(Color color) {
        int[] pixels = raster.pixels();
        int solid = color.getRGB() | 0xFF000000, alpha = color.getAlpha() + 1;
        for (int i = 0; i < touchedCount; i++) {
            int at = touched[i];
            pixels[at] = Raster.mixed(pixels[at], solid, (((covered[at] & 255) + 1) * alpha) >> 8);
            covered[at] = 0;
        }
        touchedCount = 0;
    }
}
