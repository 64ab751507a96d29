package downhill.figure.chart;

import downhill.experiment.Runner;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Plot;
import downhill.figure.Theme;
import downhill.figure.Tick;
import downhill.figure.Type;
import downhill.setting.Span;
import downhill.surface.Region;
import downhill.text.Text;
import java.awt.Shape;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Curves over the course of a run, with the runners' names at the playhead.
 *
 * @param note follows the title, after a word on the scale
 * @param playhead on the x axis; curves are faint beyond it
 */
public record Chart(
        String title, String note, String xLabel, Span xSpan, Source source, double playhead, List<Head> heads)
        implements Figure {
    /** The room on either side of the x axis, by which the scrubber lines up under it. */
    public static final double LEFT = 68;

    public static final double RIGHT = 68;

    private static final double NAME_SPACING = 19;

    /** Makes the curves. It is a value: while it stays equal, they are neither made nor drawn again. */
    public interface Source {
        List<Series> curves();
    }

    /** Where a runner is now. */
    public record Head(Runner runner, double x, double y) {}

    private record Fitted(List<Series> curves, ValueAxis axis) {}

    public static Box plotArea(Box bounds) {
        return isNarrow(bounds) ? bounds.inset(42, 22, 46, LEFT - 8) : bounds.inset(42, RIGHT, 30, LEFT);
    }

    /** Beside another figure, the axis needs all the width, and its name goes below it. */
    private static boolean isNarrow(Box bounds) {
        return bounds.width() < 400 && bounds.height() > 220;
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Fitted fitted = drawing.memory().remember(source, () -> {
            List<Series> curves = source.curves();
            return new Fitted(curves, ValueAxis.fitting(curves));
        });
        ValueAxis axis = fitted.axis;
        Plot plot = new Plot(plotArea(bounds), new Region(xSpan, axis.span()));
        drawing.layer(List.of(title, note, xLabel, plot, axis), bounds, layer -> drawFrame(layer, bounds, plot, axis));
        Box room = plot.box().inset(-3);
        double now = Math.round(plot.x(playhead));
        for (boolean faint : new boolean[] {true, false}) {
            Box side = faint ? room.inset(0, 0, 0, now - room.x()) : room.inset(0, room.right() - now, 0, 0);
            drawing.clipped(
                    side,
                    () -> drawing.layer(List.of(source, plot, faint), room, layer -> {
                        for (Series curve : fitted.curves) curve.draw(layer, plot, axis, faint);
                    }));
        }
        drawing.line(
                now,
                plot.box().y() - 6,
                now,
                plot.box().bottom(),
                drawing.theme().accent(),
                1.5);
        drawHeads(drawing, bounds, plot, axis);
    }

    private void drawFrame(Drawing drawing, Box bounds, Plot plot, ValueAxis axis) {
        Theme theme = drawing.theme();
        Box box = plot.box();
        drawing.text(title, bounds.x() + 16, bounds.y() + 20, Type.HEADING, theme.text(), Align.LEFT);
        double noteX = bounds.x() + 26 + Type.HEADING.width(title);
        // As much of the note as leaves room for a menu in the corner.
        String scale = Text.of("figure.logScale.alone");
        String fullNote = (axis.logarithmic()
                        ? Stream.of(note.isEmpty() ? scale : Text.of("figure.logScale", note), scale)
                        : Stream.of(note))
                .filter(words -> noteX + Type.HINT.width(words) < bounds.right() - (isNarrow(bounds) ? 4 : 76))
                .findFirst()
                .orElse("");
        drawing.text(fullNote, noteX, bounds.y() + 21, Type.HINT, theme.muted(), Align.LEFT);
        for (Tick tick : axis.ticks(Math.max(2, box.height() / 24))) {
            double y = plot.y(tick.value());
            drawing.rule(box.x(), y, box.right(), y, theme.grid());
            drawing.text(tick.label(), box.x() - 8, y, Type.HINT, theme.muted(), Align.RIGHT);
        }
        drawing.rule(box.x(), box.y(), box.x(), box.bottom(), theme.border());
        drawing.rule(box.x(), box.bottom(), box.right(), box.bottom(), theme.border());
        plot.drawXAxis(drawing);
        drawing.text(
                xLabel,
                bounds.right() - 6,
                box.bottom() + (isNarrow(bounds) ? 34 : 16),
                Type.HINT,
                theme.muted(),
                Align.RIGHT);
    }

    private void drawHeads(Drawing drawing, Box bounds, Plot plot, ValueAxis axis) {
        ToDoubleFunction<Head> height = head -> plot.y(axis.place(head.y));
        List<Head> shown = heads.stream().filter(head -> !Double.isNaN(head.y)).toList();
        // If there is no room to name them all, the last ones, which lie on top, are named.
        int room = (int) ((plot.box().height() + 4) / NAME_SPACING) + 1;
        List<Head> named = shown.stream()
                .skip(Math.max(0, shown.size() - room))
                .sorted(Comparator.comparingDouble(height))
                .toList();
        double[] nameYs =
                spread(named.stream().mapToDouble(height).toArray(), plot.box().bottom() - 8);
        for (int i = 0; i < named.size(); i++) {
            Head head = named.get(i);
            drawName(drawing, bounds, head.runner, plot.x(head.x), height.applyAsDouble(head), nameYs[i]);
        }
        for (Head head : shown) {
            Shape marker = Marker.shape(head.runner.lane(), plot.x(head.x), height.applyAsDouble(head), 5.5);
            drawing.stroke(marker, drawing.theme().stage(), 2.5);
            drawing.fill(marker, drawing.theme().runner(head.runner.lane()));
        }
    }

    private void drawName(Drawing drawing, Box bounds, Runner runner, double x, double y, double nameY) {
        double widest = heads.stream()
                .mapToDouble(head -> Type.LABEL.width(head.runner.name()))
                .max()
                .orElse(0);
        int side = x + 30 + widest < bounds.right() ? 1 : -1;
        double width = Type.LABEL.width(runner.name()) + 8;
        Box plate = Box.around(x + side * (22 + width / 2), nameY, width, NAME_SPACING);
        Theme theme = drawing.theme();
        drawing.fill(plate.rounded(4), Theme.faded(theme.stage(), 0.92));
        drawing.line(x, y, x + side * 21, nameY, theme.runner(runner.lane()), 1);
        drawing.text(runner.name(), plate.centerX(), nameY, Type.LABEL, theme.runnerText(runner.lane()), Align.CENTER);
    }

    /** Pushes ascending heights apart, evenly about where they want to be, and keeps them above the bottom. */
    private static double[] spread(double[] wanted, double bottom) {
        double[] down = wanted.clone();
        double[] up = wanted.clone();
        for (int i = 1, j = wanted.length - 2; i < wanted.length; i++, j--) {
            down[i] = Math.max(down[i], down[i - 1] + NAME_SPACING);
            up[j] = Math.min(up[j], up[j + 1] - NAME_SPACING);
        }
        double[] spread = new double[wanted.length];
        for (int i = 0; i < spread.length; i++) {
            double middle = Math.max((down[i] + up[i]) / 2, wanted[0] + i * NAME_SPACING - 4);
            spread[i] = Math.min(middle, bottom - (spread.length - 1 - i) * NAME_SPACING);
        }
        return spread;
    }
}
