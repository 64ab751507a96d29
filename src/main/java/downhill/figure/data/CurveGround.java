package downhill.figure.data;

import downhill.data.DataSource;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Tick;
import java.util.stream.IntStream;

/** The panel behind a curve, with the formula that the points were made from. */
final class CurveGround {
    private CurveGround() {}

    static void draw(Drawing drawing, Plot plot, DataSource source, boolean ruled) {
        Theme theme = drawing.theme();
        Box box = plot.box();
        drawing.fill(box.rounded(6), theme.panel());
        if (!ruled) return;
        Tick.across(plot.region().x(), Plot.tickCount(box.width(), 80))
                .forEach(tick ->
                        drawing.rule(plot.x(tick.value()), box.y(), plot.x(tick.value()), box.bottom(), theme.grid()));
        Tick.across(plot.region().y(), Plot.tickCount(box.height(), 60))
                .forEach(tick ->
                        drawing.rule(box.x(), plot.y(tick.value()), box.right(), plot.y(tick.value()), theme.grid()));
        source.curve().ifPresent(curve -> {
            double[] x = IntStream.rangeClosed(0, 400)
                    .mapToDouble(i -> plot.region().x().at(i / 400.0))
                    .toArray();
            double[] y = curve.at(x);
            Polyline line = new Polyline();
            for (int i = 0; i < x.length; i++)
                line.to(plot.x(x[i]), box.inset(-2000).contains(box.x(), plot.y(y[i])) ? plot.y(y[i]) : Double.NaN);
            drawing.clipped(box, () -> drawing.stroke(line.path(), theme.muted(), 1.5, 5));
        });
    }
}
