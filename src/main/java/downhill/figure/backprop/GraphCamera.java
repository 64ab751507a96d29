package downhill.figure.backprop;

import downhill.backprop.Backprop;
import downhill.backprop.Walk;
import downhill.figure.Box;
import downhill.surface.Position;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** Which part of a laid-out graph is seen in a window, and how large. */
record GraphCamera(Box extent, Box window, double scale, double centreX, double centreY) {
    private static final double LARGEST_FIT = 1.9;
    private static final double SMALLEST_READABLE = 0.68;
    private static final double FOLLOWING = 0.95;
    private static final double LARGEST = 4;

    static GraphCamera of(Backprop state, GraphLayout layout, Walk walk, Box window) {
        Box extent = layout.extent();
        double fit = fit(extent, window);
        if (state.get(Backprop.ZOOM) > 0) {
            Position centre = state.get(Backprop.CENTRE);
            return looking(
                    extent,
                    window,
                    fit * state.get(Backprop.ZOOM),
                    extent.x() + centre.x() * extent.width(),
                    extent.y() + centre.y() * extent.height());
        }
        if (fit >= SMALLEST_READABLE) return looking(extent, window, fit, 0, 0);
        Box followed = layout.card(Math.max(0, walk.node()));
        return looking(extent, window, FOLLOWING, followed.centerX(), followed.centerY());
    }

    private static double fit(Box extent, Box window) {
        return Math.min(LARGEST_FIT, Math.min(window.width() / extent.width(), window.height() / extent.height()));
    }

    /** As near to what is asked as it can be without showing emptiness where there could be graph. */
    private static GraphCamera looking(Box extent, Box window, double wanted, double x, double y) {
        double scale = within(wanted, fit(extent, window), LARGEST);
        double playX = Math.max(0, extent.width() - window.width() / scale) / 2;
        double playY = Math.max(0, extent.height() - window.height() / scale) / 2;
        return new GraphCamera(
                extent,
                window,
                scale,
                within(x, extent.centerX() - playX, extent.centerX() + playX),
                within(y, extent.centerY() - playY, extent.centerY() + playY));
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    /** The whole graph in another window. */
    GraphCamera overview(Box other) {
        return looking(extent, other, 0, 0, 0);
    }

    boolean showsAll() {
        return scale <= fit(extent, window) * 1.001;
    }

    /** The part of the graph that is in the window. */
    Box seen() {
        return Box.around(centreX, centreY, window.width() / scale, window.height() / scale);
    }

    Box show(Box box) {
        return new Box(
                window.centerX() + (box.x() - centreX) * scale,
                window.centerY() + (box.y() - centreY) * scale,
                box.width() * scale,
                box.height() * scale);
    }

    Shape show(Shape shape) {
        Box origin = show(new Box(0, 0, 0, 0));
        return new AffineTransform(scale, 0, 0, scale, origin.x(), origin.y()).createTransformedShape(shape);
    }

    GraphCamera panned(double right, double down) {
        return looking(extent, window, scale, centreX - right / scale, centreY - down / scale);
    }

    /** What is at (x, y) stays there. */
    GraphCamera zoomed(double factor, double x, double y) {
        double next = within(scale * factor, fit(extent, window), LARGEST);
        double moved = 1 / scale - 1 / next;
        return looking(
                extent,
                window,
                next,
                centreX + (x - window.centerX()) * moved,
                centreY + (y - window.centerY()) * moved);
    }

    Backprop keptIn(Backprop state) {
        return state.with(Backprop.ZOOM, Math.min(500, scale / fit(extent, window)))
                .with(
                        Backprop.CENTRE,
                        new Position(
                                (centreX - extent.x()) / extent.width(), (centreY - extent.y()) / extent.height()));
    }
}
