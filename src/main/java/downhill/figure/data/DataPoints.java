package downhill.figure.data;

import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Task;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Plot;
import downhill.figure.Theme;
import downhill.optimizer.Split;
import downhill.surface.Position;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** A data set's rows as dots: filled for training, hollow for validation, and crosses for the test. */
public record DataPoints(InputPlane plane, double radius, boolean withTest) implements Figure {
    /** More dots of one split than this would hide each other and the map. */
    static final int MOST = 2000;

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Plot plot = new Plot(bounds, plane.region());
        for (Split split : Split.values()) {
            if (split == Split.TEST ? !withTest : split == Split.VALIDATION && radius < 2) continue;
            Examples rows = plane.data().examples(split);
            int count = Math.min(rows.rows(), radius < 2 ? MOST / 4 : MOST);
            for (int i = 0; i < count; i++) {
                // Steps of the golden ratio cover the rows evenly, whatever the period of their classes.
                int row = count == rows.rows() ? i : (int) (i * 0.6180339887498949 % 1 * rows.rows());
                drawRow(drawing, plot, split, row);
            }
        }
    }

    void drawRow(Drawing drawing, Plot plot, Split split, int row) {
        Dataset data = plane.data();
        Examples rows = data.examples(split);
        Position at = plane.position(rows, row);
        double x = plot.x(at.x());
        double y = plot.y(at.y());
        double target = rows.targets()[row];
        Theme theme = drawing.theme();
        if (data.task() == Task.CLASSIFICATION) {
            dot(
                    drawing,
                    split,
                    ClassColours.shape((int) target, data.classes().size(), x, y, radius),
                    ClassColours.of((int) target, theme));
        } else if (plane.isLine()) {
            dot(drawing, split, Marker.circle(x, y, radius), theme.text());
        } else {
            // A dot has the map's colour for its own value, so it blends in where the fit is good.
            Color color = new Color(ClassColours.values(theme)
                    .pixel(data.targetExtent().share(data.target().unscaled(target))));
            if (split == Split.TEST) {
                dot(drawing, split, Marker.circle(x, y, radius), theme.text());
                return;
            }
            if (radius >= 2) drawing.fill(Marker.circle(x, y, radius + 0.7), Theme.faded(theme.text(), 0.65));
            drawing.fill(Marker.circle(x, y, radius), color);
            if (split == Split.VALIDATION) drawing.fill(Marker.circle(x, y, 0.45 * radius), theme.stage());
        }
    }

    static void dot(Drawing drawing, Split split, Shape shape, Color color) {
        Rectangle2D box = shape.getBounds2D();
        switch (split) {
            case TRAIN -> {
                if (box.getWidth() > 5)
                    drawing.stroke(shape, Theme.faded(drawing.theme().stage(), 0.6), 1.2);
                drawing.fill(shape, color);
            }
            case VALIDATION -> {
                drawing.fill(shape, drawing.theme().stage());
                drawing.stroke(shape, color, 1.4);
            }
            case TEST -> {
                double width = Math.min(1.6, box.getWidth() / 3);
                drawing.line(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY(), color, width);
                drawing.line(box.getMinX(), box.getMaxY(), box.getMaxX(), box.getMinY(), color, width);
            }
        }
    }
}
