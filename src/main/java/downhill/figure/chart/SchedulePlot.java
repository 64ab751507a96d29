package downhill.figure.chart;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Schedule;
import downhill.setting.Span;
import downhill.surface.Region;
import downhill.text.Numbers;
import downhill.text.Text;

/** The learning rate over the whole run, small enough for a runner's card. */
public record SchedulePlot(Schedule schedule, double rate, int steps, int lane) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        Theme theme = drawing.theme();
        String top = Numbers.brief(rate);
        Box box = bounds.inset(7, 2, 18, Type.HINT.width(top) + 8);
        Plot plot = new Plot(box, new Region(new Span(0, Math.max(1, steps)), new Span(0, 1)));
        Polyline curve = new Polyline();
        for (int i = 0; i <= box.width(); i++) {
            int step = (int) (steps * (i / box.width()));
            curve.to(plot.x(step), plot.y(schedule.factor(step)));
        }
        drawing.rule(box.x(), box.bottom(), box.right(), box.bottom(), theme.border());
        drawing.rule(box.x(), box.y(), box.x(), box.bottom(), theme.border());
        drawing.stroke(curve.path(), theme.runner(lane), 2);
        drawing.text(top, box.x() - 6, box.y(), Type.HINT, theme.muted(), Align.RIGHT);
        drawing.text("0", box.x() - 6, box.bottom(), Type.HINT, theme.muted(), Align.RIGHT);
        String last = Text.of("figure.stepNumber", Numbers.count(steps));
        drawing.text(last, box.right(), box.bottom() + 11, Type.HINT, theme.muted(), Align.RIGHT);
    }
}
