package downhill.figure.network;

import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.chart.Chart;
import downhill.network.Mlp;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import java.awt.Color;
import java.awt.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A fit to one input, taken apart: each last hidden unit's curve times its weight, standing on the bias, and their sum.
 *
 * @param held the range of the upright axis while a handle is dragged, when it must not move under the hand
 */
public record UnitCurves(Moment moment, Optional<Span> held) implements Figure {
    private static final int POINTS = 240;
    private static final int MOST_DOTS = 400;

    public UnitCurves(Moment moment) {
        this(moment, Optional.empty());
    }

    /** The parts may reach further than their sum, so the axis grows to hold them, by halves of the data's range. */
    public static Plot plot(Trainee trainee, Box bounds) {
        Dataset data = trainee.data();
        Span x = data.extents().getFirst();
        Span usual = data.targetExtent().padded(0.15);
        int last = trainee.mlp().layers() - 1;
        double[] ends = IntStream.rangeClosed(0, 16)
                .mapToDouble(i -> data.inputs().getFirst().scaled(x.at(i / 16.0)))
                .toArray();
        double[][] units = trainee.predictor().activations(new double[][] {ends})[last];
        double base = trainee.theta()[trainee.mlp().biasIndex(last, 0)];
        Span shares = new Span(0, 1).including(usual.share(data.target().unscaled(base)));
        for (int unit = 0; unit < units.length; unit++) {
            double weight = trainee.theta()[trainee.mlp().weightIndex(last, 0, unit)];
            for (double value : units[unit])
                shares = shares.including(usual.share(data.target().unscaled(base + weight * value)));
        }
        Span y = Double.isFinite(shares.length())
                ? new Span(
                        usual.at(Math.max(-3, Math.floor(2 * shares.low()) / 2)),
                        usual.at(Math.min(4, Math.ceil(2 * shares.high()) / 2)))
                : usual;
        return new Plot(bounds.inset(10, 16, 30, Chart.LEFT), new Region(x, y));
    }

    /** Where a handle is drawn. One that is out of view waits at the edge. */
    public static Position place(Shaping shaping, Shaping.Handle handle, Plot plot) {
        Position position = shaping.position(handle);
        Box box = plot.box();
        return new Position(
                Math.max(box.x(), Math.min(box.right(), plot.x(position.x()))),
                Math.max(box.y(), Math.min(box.bottom(), plot.y(position.y()))));
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Trainee.selected(moment).filter(Trainee::isSumOfCurves).ifPresent(trainee -> {
            Plot fitted = plot(trainee, bounds);
            Plot plot = new Plot(
                    fitted.box(),
                    new Region(fitted.region().x(), held.orElse(fitted.region().y())));
            drawing.layer(List.of(trainee.data(), plot), bounds, layer -> drawGround(layer, plot, trainee.data()));
            drawing.clipped(plot.box(), () -> drawCurves(drawing, plot, trainee));
            drawHandles(drawing, plot, new Shaping(trainee));
        });
    }

    private static void drawGround(Drawing drawing, Plot plot, Dataset data) {
        drawing.fill(plot.box().rounded(6), drawing.theme().panel());
        plot.drawXAxis(drawing);
        plot.drawYAxis(drawing);
        Examples rows = data.train();
        for (int row = 0; row < rows.rows(); row += 1 + rows.rows() / MOST_DOTS) {
            double x = plot.x(data.inputs().getFirst().unscaled(rows.input(row, 0)));
            double y = plot.y(data.target().unscaled(rows.targets()[row]));
            drawing.fill(Marker.circle(x, y, 2.5), Theme.faded(drawing.theme().muted(), 0.55));
        }
    }

    private static void drawCurves(Drawing drawing, Plot plot, Trainee trainee) {
        Theme theme = drawing.theme();
        Mlp mlp = trainee.mlp();
        int last = mlp.layers() - 1;
        double[] x = new double[POINTS];
        Arrays.setAll(
                x,
                i -> trainee.data().inputs().getFirst().scaled(plot.region().x().at(i / (POINTS - 1.0))));
        double[][][] values = trainee.predictor().activations(new double[][] {x});
        double base = trainee.theta()[mlp.biasIndex(last, 0)];
        Function<IntToDoubleFunction, Shape> curve = y -> {
            Polyline line = new Polyline();
            for (int i = 0; i < POINTS; i++) {
                line.to(
                        plot.box().x() + plot.box().width() * i / (POINTS - 1),
                        plot.y(trainee.data().target().unscaled(y.applyAsDouble(i))));
            }
            return line.path();
        };
        drawing.stroke(curve.apply(_ -> base), theme.muted(), 1, 5);
        boolean many = values[last].length > 16;
        for (int unit = 0; unit < values[last].length; unit++) {
            double weight = trainee.theta()[mlp.weightIndex(last, 0, unit)];
            double[] own = values[last][unit];
            drawing.stroke(
                    curve.apply(i -> base + weight * own[i]),
                    Theme.faded(colour(theme, weight), many ? 0.45 : 0.9),
                    many ? 1 : 1.8);
        }
        Shape sum = curve.apply(i -> values[last + 1][0][i]);
        drawing.stroke(sum, theme.panel(), 6.5);
        drawing.stroke(sum, theme.runner(trainee.progress().runner().lane()), 3.5);
    }

    private static void drawHandles(Drawing drawing, Plot plot, Shaping shaping) {
        Theme theme = drawing.theme();
        Trainee trainee = shaping.trainee();
        for (Shaping.Handle handle : shaping.handles()) {
            Position at = place(shaping, handle, plot);
            Color colour = handle.grip() == Shaping.Grip.BASE
                    ? theme.muted()
                    : colour(theme, trainee.theta()[trainee.mlp().weightIndex(1, 0, handle.unit())]);
            Shape shape = handle.grip() == Shaping.Grip.SHOULDER
                    ? Marker.circle(at.x(), at.y(), 6)
                    : Box.around(at.x(), at.y(), 10, 10).rounded(2);
            drawing.fill(shape, theme.stage());
            drawing.stroke(shape, colour, 2.2);
        }
    }

    private static Color colour(Theme theme, double weight) {
        return weight < 0 ? theme.negative() : theme.positive();
    }
}
