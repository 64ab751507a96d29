package downhill.figure;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.function.Consumer;

/** What a figure is drawn on: the screen, an image or an SVG file. Lengths are logical pixels. */
public interface Drawing {
    /** What a figure may know of the drawing that it is on. */
    record Medium(Theme theme, double density, Memory memory) {}

    Medium medium();

    default Theme theme() {
        return medium().theme;
    }

    /** The real pixels in a logical one, by which to size a {@link Raster}. */
    default double density() {
        return medium().density;
    }

    default Memory memory() {
        return medium().memory;
    }

    void fill(Shape shape, Color color);

    /** A line with round joins. Its dashes and gaps have the length {@code dash}; 0 is solid. */
    void stroke(Shape shape, Color color, double width, double dash);

    /** One line of text, with y at the middle of its capitals. */
    void text(String text, double x, double y, Type type, Color color, Align align);

    void image(Raster raster, Box box);

    void clipped(Box box, Runnable painter);

    /** Draws what seldom changes. It may be kept as pixels for as long as an equal key and box are given. */
    void layer(Object key, Box box, Consumer<Drawing> painter);

    default void stroke(Shape shape, Color color, double width) {
        stroke(shape, color, width, 0);
    }

    /** A curve of the kind that a network's diagram has by the hundred, and that a drawing may have a quick way to make. */
    default void wire(Wire wire, Color color, double width) {
        stroke(wire.shape(), color, width);
    }

    default void line(double fromX, double fromY, double toX, double toY, Color color, double width) {
        stroke(new Line2D.Double(fromX, fromY, toX, toY), color, width);
    }

    /** A ruled line one pixel wide, moved onto whole pixels so that it stays sharp. */
    default void rule(double fromX, double fromY, double toX, double toY, Color color) {
        double x = Math.floor(Math.min(fromX, toX));
        double y = Math.floor(Math.min(fromY, toY));
        fill(new Box(x, y, Math.max(1, Math.abs(toX - fromX)), Math.max(1, Math.abs(toY - fromY))).shape(), color);
    }
}
