package downhill.figure.surface;

import downhill.experiment.Progress;
import downhill.experiment.Sample;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.surface.Position;
import downhill.text.Text;
import java.awt.Shape;
import java.util.List;

/** The runners' paths over a map, each with its marker and name, and the point where they started. */
record Trails(Moment moment, Plot plot, Position start) {
    void draw(Drawing drawing) {
        Theme theme = drawing.theme();
        Labeller labeller = new Labeller(drawing, plot.box());
        drawing.clipped(plot.box(), () -> {
            for (Progress progress : moment.selectedLast()) {
                Shape path = path(progress);
                double width = progress.runner().lane() == moment.selectedLane() ? 4.5 : 3.5;
                drawing.stroke(path, theme.stage(), width + 3);
                drawing.stroke(path, theme.runner(progress.runner().lane()), width);
                labeller.avoid(path);
            }
        });
        boolean startsInView = plot.region().contains(start);
        if (startsInView) labeller.avoid(Box.around(x(start), y(start), 16, 16));
        List<Progress> runners = moment.snapshot().runners();
        runners.forEach(each -> labeller.avoid(Box.around(x(head(each)), y(head(each)), 20, 20)));
        if (startsInView) labeller.caption(Text.of("figure.start"), x(start), y(start));
        runners.forEach(each -> labeller.pill(
                name(each),
                x(head(each)),
                y(head(each)),
                theme.runnerText(each.runner().lane())));
        labeller.draw(() -> {
            if (startsInView) {
                drawing.fill(Marker.circle(x(start), y(start), 7.5), theme.stage());
                drawing.fill(Marker.circle(x(start), y(start), 5.5), theme.text());
            }
            for (Progress each : moment.selectedLast()) {
                Marker.draw(drawing, each.runner().lane(), x(head(each)), y(head(each)), Marker.RADIUS);
            }
        });
    }

    private Shape path(Progress progress) {
        Polyline line = new Polyline();
        for (Sample sample : progress.past())
            line.toIfApart(
                    plot.x(sample.position().x()), plot.y(sample.position().y()));
        line.to(plot.x(head(progress).x()), plot.y(head(progress).y()));
        return line.path();
    }

    private String name(Progress progress) {
        String name = progress.runner().name();
        if (progress.diverged()) return Text.of("figure.diverged", name);
        return plot.region().contains(head(progress)) ? name : Text.of("figure.outOfView", name);
    }

    private static Position head(Progress progress) {
        return progress.now().position();
    }

    /** A marker that is out of view waits at the edge. */
    private double x(Position position) {
        return Math.max(plot.box().x(), Math.min(plot.box().right(), plot.x(position.x())));
    }

    private double y(Position position) {
        return Math.max(plot.box().y(), Math.min(plot.box().bottom(), plot.y(position.y())));
    }
}
