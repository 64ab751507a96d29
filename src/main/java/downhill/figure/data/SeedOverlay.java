package downhill.figure.data;

import downhill.analysis.Background;
import downhill.analysis.SeedSpread;
import downhill.data.Dataset;
import downhill.data.Task;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Tick;
import downhill.figure.Type;
import downhill.figure.chart.Series;
import downhill.figure.chart.ValueAxis;
import downhill.network.Predictor;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.setting.Span;
import downhill.surface.Region;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The race under many seeds: every loss curve, and the selected runner's fits laid over each other. */
record SeedOverlay(Moment moment) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        Experiment experiment = moment.experiment();
        int seeds = moment.view().get(DataView.SEEDS);
        drawing.memory()
                .<SeedSpread>gradually(
                        "seeds", List.of(experiment, seeds), publish -> SeedSpread.run(experiment, seeds, publish))
                .filter(Background.Result::current)
                .map(Background.Result::value)
                .ifPresent(spread -> drawing.layer(
                        List.of(
                                experiment,
                                seeds,
                                spread.outcomes().size(),
                                moment.selectedLane(),
                                InputPlane.of(moment, drawing.memory())),
                        bounds,
                        layer -> drawAll(layer, bounds, spread)));
    }

    private void drawAll(Drawing drawing, Box bounds, SeedSpread spread) {
        Dataset data = DataView.data(moment);
        Split split = SeedSpread.split(data);
        InputPlane plane = InputPlane.of(moment, drawing.memory());
        boolean overlaid =
                (plane.isLine() || data.task() == Task.CLASSIFICATION) && !DataView.hasPad(DataView.source(moment));
        List<Box> halves = overlaid ? MetricsFigure.halves(bounds, 0.5 * bounds.height()) : List.of(bounds);
        String note = spread.progress() < 1
                ? Text.of("metrics.working", Numbers.percent(spread.progress()))
                : Text.of(
                        data.examples(split).rows() > Dataset.SAMPLE ? "metrics.seeds.sampled" : "metrics.seeds.note",
                        spread.seeds(),
                        Numbers.count(Dataset.SAMPLE));
        Box room = Sheet.titled(drawing, halves.get(0), Text.of("metrics.seeds." + Choice.keyOf(split)), note);
        Sheet.progress(drawing, room, spread.progress());
        drawCurves(drawing, room.inset(10, 0, 26, 56), spread);
        if (overlaid)
            moment.selected().ifPresent(selected -> drawFits(drawing, halves.get(1), plane, selected.runner(), spread));
    }

    /** Each seed's curve is thin, and the median of a runner's curves is thick and named. */
    private void drawCurves(Drawing drawing, Box room, SeedSpread spread) {
        if (spread.outcomes().isEmpty()) return;
        Theme theme = drawing.theme();
        List<Series> curves = new ArrayList<>();
        spread.outcomes()
                .forEach(outcome -> curves.add(new Series(
                        outcome.lane(),
                        steps(outcome),
                        outcome.losses().stream().mapToDouble(loss -> loss).toArray(),
                        Series.Style.THIN)));
        ValueAxis axis = ValueAxis.fitting(curves);
        double names = Math.min(
                0.5 * room.width(),
                14
                        + spread.runners().stream()
                                .mapToDouble(runner -> Type.LABEL.width(runner.name()))
                                .max()
                                .orElse(0));
        Plot plot = new Plot(
                room.inset(0, names, 0, 0),
                new Region(new Span(0, Math.max(1, moment.experiment().steps())), axis.span()));
        Box box = plot.box();
        for (Tick tick : axis.ticks(Math.max(2, box.height() / 36))) {
            drawing.rule(box.x(), plot.y(tick.value()), box.right(), plot.y(tick.value()), theme.grid());
            drawing.text(tick.label(), box.x() - 8, plot.y(tick.value()), Type.HINT, theme.muted(), Align.RIGHT);
        }
        plot.drawXAxis(drawing);
        drawing.text(Text.of("figure.step"), room.right(), box.bottom() + 16, Type.HINT, theme.muted(), Align.RIGHT);
        curves.forEach(curve -> curve.draw(drawing, plot, axis, curve.lane() != moment.selectedLane()));
        List<Map.Entry<Runner, Double>> ends = new ArrayList<>();
        for (Runner runner : spread.runners()) {
            if (spread.of(runner.lane()).isEmpty()) continue;
            Series median = median(spread.of(runner.lane()));
            median.draw(drawing, plot, axis, false);
            ends.add(Map.entry(runner, plot.y(axis.place(median.y()[median.y().length - 1]))));
        }
        ends.sort(Map.Entry.comparingByValue());
        double y = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < ends.size(); i++) {
            Runner runner = ends.get(i).getKey();
            y = Math.min(Math.max(ends.get(i).getValue(), y + 17), box.bottom() - 4 - 17 * (ends.size() - 1 - i));
            if (y > box.y() - 8)
                drawing.text(
                        Type.LABEL.fitted(runner.name(), names - 8),
                        box.right() + 8,
                        y,
                        Type.LABEL,
                        theme.runnerText(runner.lane()),
                        Align.LEFT);
        }
    }

    private static double[] steps(SeedSpread.Outcome outcome) {
        return outcome.steps().stream().mapToDouble(step -> step).toArray();
    }

    /** A run that has diverged counts as the highest from then on. */
    private static Series median(List<SeedSpread.Outcome> outcomes) {
        double[] steps = steps(outcomes.stream()
                .max(Comparator.comparingInt(outcome -> outcome.steps().getLast()))
                .orElseThrow());
        double[] medians = IntStream.range(0, steps.length)
                .mapToDouble(i -> {
                    double[] sorted = outcomes.stream()
                            .mapToDouble(outcome -> i < outcome.losses().size()
                                    ? outcome.losses().get(i)
                                    : Double.POSITIVE_INFINITY)
                            .sorted()
                            .toArray();
                    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
                })
                .toArray();
        return new Series(outcomes.get(0).lane(), steps, medians, Series.Style.SELECTED);
    }

    private void drawFits(Drawing drawing, Box bounds, InputPlane plane, Runner runner, SeedSpread spread) {
        Theme theme = drawing.theme();
        Box room = Sheet.titled(
                drawing,
                bounds,
                Text.of(plane.isLine() ? "metrics.seeds.fits" : "metrics.seeds.boundaries"),
                runner.name());
        double side = Math.floor(Math.min(room.width(), room.height()));
        Box box = new Box(
                Math.round(room.x()), Math.round(room.y()), plane.isLine() ? Math.floor(room.width()) : side, side);
        Plot plot = new Plot(box, plane.region());
        List<Answers> fits = spread.of(runner.lane()).stream()
                .flatMap(outcome -> outcome.fitted().stream())
                .map(fit -> drawing.memory()
                        .remember(
                                List.of(fit, plane),
                                () -> Answers.of(
                                        plane,
                                        new Predictor(fit.mlp(), fit.theta()),
                                        plane.isLine() ? 200 : 72,
                                        fit.inputs(),
                                        fit.target())))
                .toList();
        Color color = theme.runner(runner.lane());
        if (plane.isLine()) {
            CurveGround.draw(drawing, plot, DataView.source(moment), true);
            drawing.clipped(
                    box,
                    () -> fits.forEach(fit ->
                            fit.curves(plot).forEach(curve -> drawing.stroke(curve, Theme.faded(color, 0.55), 1.5))));
        } else {
            Raster raster = Raster.covering(box, drawing.density());
            Arrays.fill(raster.pixels(), theme.panel().getRGB());
            fits.forEach(fit -> fit.trace(raster, color, 0.55, 1.2 * drawing.density()));
            drawing.image(raster.withRoundCorners(6 * drawing.density()), box);
        }
        drawing.clipped(box, () -> new DataPoints(plane, 1.9, false).draw(drawing, box));
    }
}
