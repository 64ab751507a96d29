package downhill.figure.chart;

import downhill.figure.Drawing;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import java.awt.Color;
import java.awt.Shape;

/**
 * One line of a chart, with x ascending.
 *
 * @param lane the runner whose colour it has; −1 for a line in the text colour
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
public record Series(int lane, double[] x, double[] y, Style style) {
    public enum Style {
        PLAIN(2.2, 0),
        SELECTED(3, 0),
        /** For validation and test rows, and for limits. */
        DASHED(1.6, 5),
        /** For one of many. */
        THIN(1, 0);

        private final double width;
        private final double dash;

        Style(double width, double dash) {
            this.width = width;
            this.dash = dash;
        }
    }

    /** In full, or faintly for what lies ahead of the playhead. */
    public void draw(Drawing drawing, Plot plot, ValueAxis axis, boolean faint) {
        Color color = drawing.theme().runner(lane);
        double opacity = (faint ? 0.35 : 1) * (style == Style.THIN ? 0.45 : 1);
        drawing.stroke(
                reduced(plot, axis),
                Theme.faded(color, opacity),
                faint ? Math.min(style.width, 1.5) : style.width,
                style.dash);
    }

    /** Of the points in each column of pixels, only the highest and the lowest can be seen. */
    private Shape reduced(Plot plot, ValueAxis axis) {
        Polyline line = new Polyline();
        for (int from = 0, to; from < x.length; from = to) {
            int lowest = from;
            int highest = from;
            for (to = from + 1; to < x.length && (int) plot.x(x[to]) == (int) plot.x(x[from]); to++) {
                if (y[to] < y[lowest]) lowest = to;
                if (y[to] > y[highest]) highest = to;
            }
            for (int i : new int[] {Math.min(lowest, highest), Math.max(lowest, highest)}) {
                line.toIfApart(plot.x(x[i]), plot.y(axis.place(y[i])));
            }
        }
        return line.path();
    }
}
