package downhill.figure;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;

/** The shape that stands for a runner, so that colour is never the only cue. */
public final class Marker {
    public static final double RADIUS = 7.5;

    private Marker() {}

    public static Shape shape(int lane, double x, double y, double radius) {
        return switch (lane % 8) {
            case 0 -> circle(x, y, 0.92 * radius);
            case 1 -> polygon(4, x, y, 1.15 * radius, 1, 0.5);
            case 2 -> polygon(3, x, y + 0.2 * radius, 1.25 * radius, 1, 0);
            case 3 -> polygon(4, x, y, 1.15 * radius, 1, 0);
            case 4 -> polygon(10, x, y + 0.08 * radius, 1.3 * radius, 0.52, 0);
            case 5 -> polygon(5, x, y, 1.05 * radius, 1, 0);
            case 6 -> polygon(3, x, y - 0.2 * radius, 1.25 * radius, 1, 0.5);
            default -> polygon(8, x, y, 1.3 * radius, 0.5, 1);
        };
    }

    /** The marker on a ring of stage colour, which lifts it off whatever lies below. */
    public static void draw(Drawing drawing, int lane, double x, double y, double radius) {
        Shape shape = shape(lane, x, y, radius);
        drawing.stroke(shape, Theme.faded(drawing.theme().text(), 0.55), 5.2);
        drawing.stroke(shape, drawing.theme().stage(), 4);
        drawing.fill(shape, drawing.theme().runner(lane));
    }

    public static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Every second corner is pulled in to {@code inner} times the radius; {@code turn} counts corners. */
    private static Shape polygon(int corners, double x, double y, double radius, double inner, double turn) {
        Polyline outline = new Polyline();
        for (int i = 0; i < corners; i++) {
            double angle = 2 * Math.PI * (i + turn) / corners;
            double reach = i % 2 == 0 ? radius : radius * inner;
            outline.to(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
        }
        outline.path().closePath();
        return outline.path();
    }
}
