package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.figure.chart.Chart;
import downhill.setting.Setting;
import downhill.surface.Region;
import downhill.surface.Relief;
import downhill.surface.Span;
import downhill.surface.Surface;
import java.util.List;

/** A surface from above, with its axes, its colour bar and the race on it. */
public record ContourMap(Moment moment) implements Figure {
    /** Where the user has zoomed and panned to. Without them, the map shows the surface's own view. */
    public static final Setting<Span> X = Surface.X;

    public static final Setting<Span> Y = Surface.Y;

    /** How much wider or taller than its view a map may be made, to keep circles round. */
    private static final double MOST_WIDENING = 1.7;

    public Surface surface() {
        return (Surface) moment.experiment().problem();
    }

    public Region view() {
        Region usual = surface().view();
        return new Region(
                moment.view().get(X.defaultingTo(usual.x())), moment.view().get(Y.defaultingTo(usual.y())));
    }

    /** Where the map lies within the bounds, and what it shows. */
    public Plot plot(Box bounds) {
        Box box = bounds.inset(26, 30, 76, Chart.LEFT);
        Span x = view().x();
        Span y = view().y();
        double shape = x.length() / y.length();
        // Axes of very different lengths are in different units, and there a round circle would mean nothing.
        double widening = shape > 2.2 || shape < 1 / 2.2 ? 1 : box.width() / box.height() / shape;
        return new Plot(box, new Region(widened(x, widening), widened(y, 1 / widening)));
    }

    private static Span widened(Span span, double factor) {
        return span.scaled(Math.max(1, Math.min(MOST_WIDENING, factor)), span.at(0.5));
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Plot plot = plot(bounds);
        Relief relief = surface().landscape();
        drawing.layer(List.of(relief, plot), bounds, ground -> drawGround(ground, plot, relief));
        new Trails(moment, plot, surface().start()).draw(drawing);
    }

    private static void drawGround(Drawing drawing, Plot plot, Relief relief) {
        Box box = plot.box();
        Theme theme = drawing.theme();
        Bands bands = Bands.of(relief.sample(plot.region(), 128, 128));
        drawing.image(Contours.paint(relief, plot, bands, drawing), box);
        drawing.stroke(box.inset(0.5).rounded(6), theme.border(), 1);
        plot.drawXAxis(drawing);
        plot.drawYAxis(drawing);
        drawing.text("x", box.right() + 16, box.bottom() - 4, Type.BODY, theme.text(), Align.CENTER);
        drawing.text("y", box.x() + 4, box.y() - 14, Type.BODY, theme.text(), Align.CENTER);
        double width = Math.min(420, box.width());
        new ColourBar(bands).draw(drawing, new Box(box.right() - width, box.bottom() + 36, width, 32));
    }
}
