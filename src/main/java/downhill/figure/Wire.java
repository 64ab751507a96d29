package downhill.figure;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.CubicCurve2D;

/** An S-shaped curve that leaves one point level and arrives level at another, further right. */
public record Wire(double fromX, double fromY, double toX, double toY) {
    /** With the control points a third of the way along, x runs evenly and y follows 3t² − 2t³. */
    public Shape shape() {
        double third = (toX - fromX) / 3;
        return new CubicCurve2D.Double(fromX, fromY, fromX + third, fromY, toX - third, toY, toX, toY);
    }

    /** Paints it a column of pixels at a time, which is many times faster than stroking its outline. */
    void paint(Raster raster, Rectangle clip, Color color, double width) {
        int[] pixels = raster.pixels();
        int stride = raster.width();
        int solid = color.getRGB() | 0xFF000000;
        double rise = toY - fromY;
        double perPixel = 1 / (toX - fromX);
        double reach = (width + 1) / 2;
        int alpha = color.getAlpha();
        int fullest = (int) (alpha * Math.min(1, width));
        int end = (int) Math.min(clip.x + clip.width, Math.round(toX));
        for (int x = (int) Math.max(clip.x, Math.round(fromX)); x < end; x++) {
            double t = (x + 0.5 - fromX) * perPixel;
            double y = fromY + rise * t * t * (3 - 2 * t) - 0.5;
            double slope = rise * perPixel * 6 * t * (1 - t);
            double stretch = Math.sqrt(1 + slope * slope);
            double fading = alpha / stretch;
            int bottom = Math.min(clip.y + clip.height - 1, (int) (y + reach * stretch));
            for (int row = Math.max(clip.y, (int) (y - reach * stretch + 1)); row <= bottom; row++) {
                int weight = Math.min(fullest, (int) (alpha * reach - Math.abs(row - y) * fading));
                int at = row * stride + x;
                if (weight > 0) pixels[at] = Raster.mixed(pixels[at], solid, weight);
            }
        }
    }
}
