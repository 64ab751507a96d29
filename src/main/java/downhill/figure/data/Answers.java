package downhill.figure.data;

import downhill.analysis.Evaluation;
import downhill.data.Scaling;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Magnifier;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.network.Predictor;
import downhill.optimizer.Vectors;
import downhill.setting.Span;
import downhill.surface.Grid;
import java.awt.Color;
import java.awt.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a network says over a plane, at evenly spaced points.
 *
 * @param grids a logit for each class, or one value in the table's own units
 */
record Answers(InputPlane plane, List<Grid> grids) {
    /** A class's lead over the next, in logits, at which its colour is full. */
    private static final double CERTAIN = 6;

    private static final int SHADES = 128;
    private static final int ISOLINES = 8;

    static Answers of(InputPlane plane, Predictor predictor, int side) {
        return of(plane, predictor, side, plane.data().inputs(), plane.data().target());
    }

    static Answers of(InputPlane plane, Predictor predictor, int side, List<Scaling> inputs, Scaling target) {
        int rows = plane.isLine() ? 1 : side;
        double[][] outputs = predictor.predict(plane.grid(side, rows, inputs));
        if (outputs.length == 1) Arrays.setAll(outputs[0], i -> target.unscaled(outputs[0][i]));
        return new Answers(
                plane,
                Arrays.stream(outputs)
                        .map(values -> new Grid(plane.region(), side, rows, values))
                        .toList());
    }

    /** On a line: the value, or each class's probability. */
    List<Shape> curves(Plot plot) {
        List<Polyline> lines =
                Stream.generate(Polyline::new).limit(grids.size()).toList();
        int count = grids.get(0).columns();
        double[][] outputs = grids.stream().map(Grid::values).toArray(double[][]::new);
        for (int i = 0; i < count; i++) {
            double[] heights =
                    outputs.length == 1 ? new double[] {outputs[0][i]} : Evaluation.probabilities(outputs, i);
            double x = plot.x(plane.region().x().at(i / (count - 1.0)));
            for (int k = 0; k < heights.length; k++) lines.get(k).to(x, plot.y(heights[k]));
        }
        return lines.stream().<Shape>map(Polyline::path).toList();
    }

    Raster map(Box box, Drawing drawing) {
        Raster raster = Raster.covering(box, drawing.density());
        Theme theme = drawing.theme();
        if (grids.size() == 1) {
            paintValues(raster, theme, drawing.density());
        } else {
            int[][] grounds =
                    drawing.memory().remember(List.of(Answers.class, theme, grids.size()), () -> grounds(theme));
            double lineWidth = (box.width() < 200 ? 1 : 1.5) * drawing.density();
            if (grids.size() == 2) paintPair(raster, grounds, theme.text().getRGB(), lineWidth);
            else paintClasses(raster, grounds, theme.text().getRGB(), 1, lineWidth);
        }
        return raster.withRoundCorners(6 * drawing.density());
    }

    /** Lays only the lines between classes over an opaque raster. */
    void trace(Raster raster, Color color, double opacity, double lineWidth) {
        paintClasses(raster, new int[0][], color.getRGB(), opacity, lineWidth);
    }

    private int[][] grounds(Theme theme) {
        return IntStream.range(0, grids.size())
                .mapToObj(label -> IntStream.range(0, SHADES)
                        .map(shade -> ClassColours.ground(label, Math.tanh(CERTAIN * shade / SHADES / 2), theme))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Two classes need only their difference, which makes the commonest map several times faster. */
    private void paintPair(Raster raster, int[][] grounds, int boundary, double lineWidth) {
        double[] leads = grids.get(1).values().clone();
        Vectors.addScaled(leads, -1, grids.get(0).values());
        int[] fills = new int[2 * SHADES];
        Arrays.setAll(fills, i -> i < SHADES ? grounds[0][SHADES - 1 - i] : grounds[1][i - SHADES]);
        int width = raster.width();
        int[] pixels = raster.pixels();
        Magnifier lead = new Magnifier(
                new Grid(plane.region(), grids.get(0).columns(), grids.get(0).rows(), leads), width, raster.height());
        for (int row = 0; row < pixels.length; row += width) {
            lead.nextRow();
            for (int x = 0; x < width; x++) {
                int fill = fills[
                        Math.max(0, Math.min(fills.length - 1, (int) (SHADES + lead.value(x) * (SHADES / CERTAIN))))];
                double covered = Magnifier.coverage(lead.value(x), lead.squaredSlope(x), lineWidth);
                pixels[row + x] = covered == 0 ? fill : Ramp.mix(fill, boundary, covered);
            }
        }
    }

    private void paintClasses(Raster raster, int[][] grounds, int boundary, double opacity, double lineWidth) {
        int width = raster.width();
        int[] pixels = raster.pixels();
        Magnifier[] logits = grids.stream()
                .map(grid -> new Magnifier(grid, width, raster.height()))
                .toArray(Magnifier[]::new);
        for (int y = 0; y < raster.height(); y++) {
            for (Magnifier logit : logits) logit.nextRow();
            for (int x = 0; x < width; x++) {
                int first = logits[1].value(x) > logits[0].value(x) ? 1 : 0;
                int second = 1 - first;
                for (int label = 2; label < logits.length; label++) {
                    if (logits[label].value(x) > logits[first].value(x)) {
                        second = first;
                        first = label;
                    } else if (logits[label].value(x) > logits[second].value(x)) {
                        second = label;
                    }
                }
                double lead = logits[first].value(x) - logits[second].value(x);
                int fill = grounds.length == 0
                        ? pixels[y * width + x]
                        : grounds[first][Math.min(SHADES - 1, (int) (lead * (SHADES / CERTAIN)))];
                double covered = Magnifier.coverage(lead, logits[first].squaredSlopeOver(logits[second], x), lineWidth);
                pixels[y * width + x] = covered == 0 ? fill : Ramp.mix(fill, boundary, covered * opacity);
            }
        }
    }

    private void paintValues(Raster raster, Theme theme, double lineWidth) {
        int width = raster.width();
        int[] pixels = raster.pixels();
        Span range = plane.data().targetExtent();
        Ramp ramp = ClassColours.values(theme);
        int isoline = theme.text().getRGB();
        double gap = range.length() / ISOLINES;
        Magnifier values = new Magnifier(grids.get(0), width, raster.height());
        for (int y = 0; y < raster.height(); y++) {
            values.nextRow();
            for (int x = 0; x < width; x++) {
                double level = (values.value(x) - range.low()) / gap;
                int fill = ramp.pixel(level / ISOLINES);
                double covered = level < 0 || level > ISOLINES
                        ? 0
                        : Magnifier.coverage((level - Math.rint(level)) * gap, values.squaredSlope(x), lineWidth);
                pixels[y * width + x] = covered == 0 ? fill : Ramp.mix(fill, isoline, 0.2 * covered);
            }
        }
    }
}
