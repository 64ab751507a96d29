package downhill.figure;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.Optional;

/** A box with round corners, in pixels. Cards, bars and dots are all such boxes, and it fills them far faster than Java2D. */
record RoundedBox(Box box, double radius) {
    /** The shape after a transform that only scales and moves, if it is a rectangle, a rounded one or a circle. */
    static Optional<RoundedBox> of(Shape shape, AffineTransform toPixels) {
        if (!(shape instanceof RectangularShape frame)) return Optional.empty();
        double side = Math.min(frame.getWidth(), frame.getHeight()), diameter;
        switch (frame) {
            case Rectangle2D _ -> diameter = 0;
            case RoundRectangle2D round -> diameter = Math.min(side, round.getArcWidth());
            case Ellipse2D _ when frame.getWidth() == frame.getHeight() -> diameter = side;
            default -> {
                return Optional.empty();
            }
        }
        double scale = toPixels.getScaleX();
        return Optional.of(new RoundedBox(
                new Box(
                        scale * frame.getX() + toPixels.getTranslateX(),
                        scale * frame.getY() + toPixels.getTranslateY(),
                        scale * frame.getWidth(),
                        scale * frame.getHeight()),
                scale * diameter / 2));
    }

    void fill(Raster raster, Rectangle clip, Color color) {
        if (!(box.width() > 0 && box.height() > 0 && Double.isFinite(box.right() + box.bottom()))) return;
        int[] pixels = raster.pixels();
        int solid = color.getRGB() | 0xFF000000;
        double opacity = 256.0 * color.getAlpha() / 255;
        int left = (int) Math.max(clip.x, box.x()), right = (int) Math.ceil(Math.min(clip.x + clip.width, box.right()));
        int bottom = (int) Math.ceil(Math.min(clip.y + clip.height, box.bottom()));
        // Between the corners, all the pixels of a row are covered alike.
        int from = (int) Math.min(right, Math.max(left, Math.ceil(box.x() + radius)));
        int to = (int) Math.max(from, Math.min(right, box.right() - radius));
        for (int y = (int) Math.max(clip.y, box.y()); y < bottom && left < right; y++) {
            int row = y * raster.width(), weight = (int) (opacity * overlap(y, box.y(), box.bottom()));
            if (weight == 256) Arrays.fill(pixels, row + from, row + to, solid);
            else for (int at = row + from; at < row + to; at++) pixels[at] = Raster.mixed(pixels[at], solid, weight);
            for (int x = from > left ? left : to; x < right; x = x + 1 == from ? to : x + 1) {
                pixels[row + x] = Raster.mixed(pixels[row + x], solid, (int) (opacity * coverage(x, y)));
            }
        }
    }

    private double coverage(int x, int y) {
        double across = Math.abs(x + 0.5 - box.centerX()) - box.width() / 2 + radius;
        double down = Math.abs(y + 0.5 - box.centerY()) - box.height() / 2 + radius;
        double square = overlap(x, box.x(), box.right()) * overlap(y, box.y(), box.bottom());
        if (radius < 1 || across <= 0 || down <= 0) return square;
        return Math.clamp(radius + 0.5 - Math.sqrt(across * across + down * down), 0, 1);
    }

    private static double overlap(int pixel, double low, double high) {
        return Math.max(0, Math.min(pixel + 1, high) - Math.max(pixel, low));
    }
}
