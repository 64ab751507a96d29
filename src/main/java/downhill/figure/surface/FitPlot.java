package downhill.figure.surface;

import downhill.experiment.Progress;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Tick;
import downhill.setting.Span;
import downhill.surface.Fit;
import downhill.surface.Model;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import downhill.text.Text;
import java.awt.Shape;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The samples of a fit, and the curve that each runner's parameters stand for. */
public record FitPlot(Moment moment) implements Figure {
    /** The axes end on round numbers, so that they hold still while a sample is dragged. */
    public Plot plot(Box box) {
        Surface surface = SurfaceView.of(moment).surface();
        List<Position> samples = Stream.of(Surface.SAMPLES, Surface.TEST_SAMPLES)
                .flatMap(each -> surface.get(each).stream())
                .toList();
        Span v = surface.model() == Model.LOGISTIC
                ? new Span(-0.15, 1.15)
                : around(samples.stream().mapToDouble(Position::y));
        return new Plot(box, new Region(around(samples.stream().mapToDouble(Position::x)), v));
    }

    private static Span around(DoubleStream values) {
        DoubleSummaryStatistics all = values.summaryStatistics();
        double size = Math.abs(all.getMax());
        double spread = all.getMax() > all.getMin() ? all.getMax() - all.getMin() : 6 * Math.max(1, size);
        double step = Tick.roundUp(Math.max(spread / 6, Math.max(1e-9, size * 1e-6)));
        return new Span((Math.ceil(all.getMin() / step) - 1) * step, (Math.floor(all.getMax() / step) + 1) * step);
    }

    @Override
    public void draw(Drawing drawing, Box box) {
        Theme theme = drawing.theme();
        Surface surface = SurfaceView.of(moment).surface();
        Fit fit = Fit.of(surface);
        Plot plot = plot(box);
        boolean isLine = surface.model() == Model.LINE;
        drawing.stroke(box.inset(0.5).rounded(6), theme.border(), 1);
        ContourMap.drawAxes(drawing, plot, "u", Text.of(isLine ? "terrain.fit.line" : "terrain.fit.logistic"));
        List<Position> samples = surface.get(Surface.SAMPLES);
        List<Integer> batch = Ground.batchOfSelected(moment);
        drawing.clipped(box, () -> {
            Labeller labeller = new Labeller(drawing, box);
            moment.selected()
                    .ifPresent(runner -> batch.stream()
                            .map(samples::get)
                            .forEach(sample -> drawing.line(
                                    plot.x(sample.x()),
                                    plot.y(sample.y()),
                                    plot.x(sample.x()),
                                    plot.y(fit.predict(runner.now().position(), sample.x())),
                                    Theme.faded(theme.runner(runner.runner().lane()), 0.6),
                                    1.5)));
            for (Progress runner : moment.selectedLast()) {
                Shape curve = curve(plot, fit, runner.now().position());
                drawing.stroke(
                        curve,
                        theme.runner(runner.runner().lane()),
                        runner.runner().lane() == moment.selectedLane() ? 3.5 : 2);
                labeller.avoid(curve);
            }
            samples.forEach(sample -> labeller.avoid(Box.around(plot.x(sample.x()), plot.y(sample.y()), 12, 12)));
            if (isLine) {
                Position best = fit.leastSquares();
                drawing.stroke(curve(plot, fit, best), theme.text(), 1.3, 5);
                double u = plot.region().x().at(0.72);
                labeller.pill(Role.LEAST_SQUARES.label(), plot.x(u), plot.y(fit.predict(best, u)), theme.text());
            }
            for (Position sample : surface.get(Surface.TEST_SAMPLES)) {
                drawing.stroke(
                        Marker.circle(
                                plot.x(sample.x()), plot.y(sample.y()) + (isLine ? 0 : 28 * (0.5 - sample.y())), 3.5),
                        theme.muted(),
                        1.3);
            }
            for (int i = 0; i < samples.size(); i++) {
                double x = plot.x(samples.get(i).x()), y = plot.y(samples.get(i).y());
                if (batch.size() < samples.size() && batch.contains(i))
                    drawing.fill(Marker.circle(x, y, 9.5), theme.runner(moment.selectedLane()));
                drawing.fill(Marker.circle(x, y, 6.5), theme.stage());
                drawing.fill(Marker.circle(x, y, 5), theme.text());
            }
            labeller.draw(() -> {});
            for (Progress runner : moment.selectedLast()) {
                double u = plot.region().x().at(0.94 - 0.07 * (runner.runner().lane() % Theme.LANES));
                Marker.draw(
                        drawing,
                        runner.runner().lane(),
                        plot.x(u),
                        plot.y(fit.predict(runner.now().position(), u)),
                        5);
            }
        });
    }

    private static Shape curve(Plot plot, Fit fit, Position parameters) {
        Polyline line = new Polyline();
        for (int i = 0; i <= 80; i++) {
            double u = plot.region().x().at(i / 80.0);
            line.to(plot.x(u), Math.clamp(plot.y(fit.predict(parameters, u)), -2000, 6000));
        }
        return line.path();
    }
}
