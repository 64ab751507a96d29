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
        int end = (int) Math.min(clip.x + clip.width, Math.round(toX));
        for (int x = (int) Math.max(clip.x, Math.round(fromX)); x < end; x++) {
            double t = (x + 0.5 - fromX) / (toX - fromX);
            double y = fromY + rise * t * t * (3 - 2 * t);
            double slope = rise / (toX - fromX) * 6 * t * (1 - t);
            double stretch = Math.sqrt(1 + slope * slope);
            double reach = (width + 1) / 2;
            int bottom = (int) Math.min(clip.y + clip.height - 1, y + reach * stretch - 0.5);
            for (int row = (int) Math.max(clip.y, y - reach * stretch + 0.5); row <= bottom; row++) {
                double covered = reach - Math.abs(row + 0.5 - y) / stretch;
                if (covered <= 0) continue;
                int weight = (int) (color.getAlpha() * Math.min(covered, Math.min(1, width)));
                int at = row * stride + x;
                pixels[at] = Raster.scaled(solid, weight) + Raster.scaled(pixels[at], 256 - weight);
            }
        }
    }
}
