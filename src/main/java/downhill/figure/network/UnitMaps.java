package downhill.figure.network;

import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Magnifier;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Polyline;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.data.ClassColours;
import downhill.figure.data.DataView;
import downhill.figure.data.DigitPad;
import downhill.figure.data.InputPlane;
import downhill.network.Mlp;
import downhill.setting.Span;
import downhill.surface.Grid;
import downhill.surface.Region;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * What every unit of a network gives across the data's range: a heat map, or with a single input a curve. While the
 * digit pad is shown, it is what each gives for that one digit.
 */
final class UnitMaps {
    /** The multiplications that one frame may spend, which makes the maps of a large network coarser. */
    private static final double BUDGET = 6e7;

    private static final Ramp LIGHT = Ramp.of(0xB8924A, 0xE3CFA3, 0xF6F8FA, 0xBAB7F3, 0x6F69DE);
    private static final Ramp DARK = Ramp.of(0xB8A883, 0x6B6555, 0x1F242D, 0x464985, 0x7473CF);
    private static final Region SQUARE = new Region(new Span(0, 1), new Span(0, 1));

    private final Mlp mlp;
    private final boolean curves;
    private final int side;
    private final double[][][] values;

    private UnitMaps(Trainee trainee, double[][] points, int side, boolean curves) {
        mlp = trainee.mlp();
        this.side = side;
        this.curves = curves;
        values = trainee.predictor().activations(points);
    }

    /** With at most {@code finest} points along each side. */
    static UnitMaps of(Trainee trainee, Moment moment, Memory memory, int finest) {
        if (trainee.seesPicture() && moment.view().get(DataView.PAD)) {
            return new UnitMaps(trainee, DigitPad.inputs(moment, memory), 1, false);
        }
        InputPlane plane = InputPlane.of(moment, memory);
        int side = (int)
                Math.max(6, Math.min(finest, Math.sqrt(BUDGET / trainee.mlp().size())));
        return memory.remember(
                List.of(
                        moment.experiment(),
                        moment.selectedLane(),
                        trainee.progress().step(),
                        plane,
                        side),
                () -> new UnitMaps(trainee, plane.grid(side, plane.isLine() ? 1 : side), side, plane.isLine()));
    }

    /** From negative through 0 to positive. */
    static Ramp signs(Theme theme) {
        return theme.isDark() ? DARK : LIGHT;
    }

    DoubleSummaryStatistics range(int column, int unit) {
        return Arrays.stream(values[column][unit]).summaryStatistics();
    }

    void draw(Drawing drawing, int column, int unit, Box box) {
        Theme theme = drawing.theme();
        double radius = box.width() < 12 ? 0 : Math.min(6, box.width() / 7);
        if (curves && radius > 0) {
            drawing.fill(box.rounded(radius), theme.panel());
            drawCurve(drawing, shares(column, unit), box.inset(box.width() / 9));
        } else {
            drawing.image(heatMap(drawing, column, unit, box).withRoundCorners(radius * drawing.density()), box);
        }
    }

    private void drawCurve(Drawing drawing, double[] shares, Box box) {
        drawing.rule(
                box.x(),
                box.centerY(),
                box.right(),
                box.centerY(),
                drawing.theme().border());
        Polyline line = new Polyline();
        for (int i = 0; i < side; i++)
            line.to(box.x() + box.width() * i / (side - 1), box.centerY() - shares[i] * box.height() / 2);
        drawing.stroke(line.path(), drawing.theme().positive(), Math.min(2, 0.8 + box.width() / 36));
    }

    private Raster heatMap(Drawing drawing, int column, int unit, Box box) {
        boolean probability = column == mlp.layers() && mlp.outputs() > 1;
        double[] shares = probability ? probabilities(unit) : shares(column, unit);
        Ramp signs = signs(drawing.theme());
        Ramp ramp = probability
                ? Ramp.of(
                        signs.pixel(0.5),
                        unit < 2
                                ? signs.pixel(unit)
                                : ClassColours.of(unit, drawing.theme()).getRGB())
                : signs;
        if (!probability) Arrays.setAll(shares, i -> (shares[i] + 1) / 2);
        Raster raster = Raster.covering(box, drawing.density());
        int[] pixels = raster.pixels();
        if (side == 1) {
            Arrays.fill(pixels, ramp.pixel(shares[0]));
            return raster;
        }
        Grid grid = curves
                ? new Grid(
                        SQUARE,
                        side,
                        2,
                        Stream.of(shares, shares)
                                .flatMapToDouble(Arrays::stream)
                                .toArray())
                : new Grid(SQUARE, side, side, shares);
        int width = raster.width();
        Magnifier magnifier = new Magnifier(grid, width, raster.height());
        for (int at = 0; at < pixels.length; at += width) {
            magnifier.nextRow();
            for (int x = 0; x < width; x++) pixels[at + x] = ramp.pixel(magnifier.value(x));
        }
        return raster;
    }

    /** From −1 to 1. A unit that goes beyond is scaled down, and a faint one is left faint. */
    private double[] shares(int column, int unit) {
        double[] shares = values[column][unit].clone();
        double largest = 1;
        // A single value can only be set against the rest of its layer.
        for (double[] own : side == 1 ? values[column] : new double[][] {shares}) {
            for (double value : own) largest = Math.max(largest, Math.abs(value));
        }
        for (int i = 0; i < shares.length; i++) shares[i] /= largest;
        return shares;
    }

    private double[] probabilities(int unit) {
        double[][] logits = values[mlp.layers()];
        double[] probabilities = new double[logits[unit].length];
        for (int i = 0; i < probabilities.length; i++) {
            double odds = 0;
            for (int other = 0; other < logits.length; other++)
                odds += other == unit ? 1 : Math.exp(logits[other][i] - logits[unit][i]);
            probabilities[i] = 1 / odds;
        }
        return probabilities;
    }
}
