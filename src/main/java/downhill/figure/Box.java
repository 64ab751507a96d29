package downhill.figure;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** A rectangle on a drawing, in logical pixels from its top left corner. */
public record Box(double x, double y, double width, double height) {
    public static Box around(double centerX, double centerY, double width, double height) {
        return new Box(centerX - width / 2, centerY - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centerX() {
        return x + width / 2;
    }

    public double centerY() {
        return y + height / 2;
    }

    public Box inset(double top, double right, double bottom, double left) {
        return new Box(x + left, y + top, Math.max(1, width - left - right), Math.max(1, height - top - bottom));
    }

    public Box inset(double all) {
        return inset(all, all, all, all);
    }

    /** The largest square in the middle. */
    public Box square() {
        double side = Math.min(width, height);
        return around(centerX(), centerY(), side, side);
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
    }

    /** The area that the two have in common. */
    public double overlap(Box other) {
        return Math.max(0, Math.min(right(), other.right()) - Math.max(x, other.x))
                * Math.max(0, Math.min(bottom(), other.bottom()) - Math.max(y, other.y));
    }

    public Shape shape() {
        return new Rectangle2D.Double(x, y, width, height);
    }

    public Shape rounded(double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }
}
