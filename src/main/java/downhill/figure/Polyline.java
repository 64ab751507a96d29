package downhill.figure;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;

/** A line through points. A point that is not a number leaves a gap. */
public final class Polyline {
    private final Path2D.Double path = new Path2D.Double();
    private boolean drawing;
    private double lastX;
    private double lastY;

    public void to(double x, double y) {
        if (Double.isNaN(x + y)) {
            drawing = false;
            return;
        }
        if (drawing) path.lineTo(x, y);
        else path.moveTo(x, y);
        drawing = true;
        lastX = x;
        lastY = y;
    }

    /** Leaves the point out if it is too near the last one to be seen. */
    public void toIfApart(double x, double y) {
        if (!drawing || !(Math.abs(x - lastX) + Math.abs(y - lastY) < 1.5)) to(x, y);
    }

    public Path2D path() {
        return path;
    }

    /** Any shape in SVG's path notation, which JavaFX reads too. */
    public static String pathData(Shape shape) {
        StringBuilder data = new StringBuilder();
        double[] numbers = new double[6];
        for (PathIterator part = shape.getPathIterator(null); !part.isDone(); part.next()) {
            int type = part.currentSegment(numbers);
            data.append("MLQCZ".charAt(type));
            for (int i = 0; i < "22460".charAt(type) - '0'; i++) {
                data.append(i == 0 ? "" : " ").append(BigDecimal.valueOf(Math.round(numbers[i] * 100), 2));
            }
        }
        return data.toString();
    }
}
