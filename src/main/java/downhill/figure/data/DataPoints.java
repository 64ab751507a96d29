package downhill.figure.data;

import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Plot;
import downhill.figure.Theme;
import downhill.optimizer.Split;
import downhill.surface.Region;
import downhill.surface.Span;
import java.util.List;

/** A data set's rows as dots: filled for training, hollow for validation. */
public record DataPoints(Dataset data, double radius) implements Figure {
    /** A square around the training rows, in the table's own units. */
    public static Region region(Dataset data) {
        double reach = 0;
        for (int row = 0; row < data.train().rows(); row++) {
            for (int i = 0; i < 2; i++) {
                reach = Math.max(
                        reach,
                        Math.abs(data.inputs().get(i).unscaled(data.train().input(row, i))));
            }
        }
        Span span = new Span(-1.08 * reach, 1.08 * reach);
        return new Region(span, span);
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Plot plot = new Plot(bounds, region(data));
        Theme theme = drawing.theme();
        for (Split split : radius < 2 ? List.of(Split.TRAIN) : List.of(Split.TRAIN, Split.VALIDATION)) {
            Examples examples = data.examples(split);
            for (int row = 0; row < examples.rows(); row++) {
                double x = plot.x(data.inputs().get(0).unscaled(examples.input(row, 0)));
                double y = plot.y(data.inputs().get(1).unscaled(examples.input(row, 1)));
                drawing.fill(
                        Marker.circle(x, y, radius),
                        examples.targets()[row] == 0 ? theme.negative() : theme.positive());
                if (split == Split.VALIDATION) drawing.fill(Marker.circle(x, y, radius - 1.4), theme.stage());
            }
        }
    }
}
