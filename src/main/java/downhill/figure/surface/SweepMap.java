package downhill.figure.surface;

import downhill.analysis.CriticalPoint;
import downhill.analysis.Sweep;
import downhill.analysis.SweepAxis;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Polyline;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Tick;
import downhill.figure.Type;
import downhill.setting.Slide;
import downhill.setting.Span;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** The selected runner's final loss for each learning rate and each value of a second setting. */
public final class SweepMap {
    private static final Ramp RESULTS = Ramp.of(0x1F3A5F, 0x3F6C9B, 0x86AECB, 0xD3E2EA, 0xFBF6E6);
    private static final int FOOTER = 44;

    private SweepMap() {}

    /** The experiment that the cell under a point stands for. */
    public static Optional<Experiment> experimentAt(Moment moment, Box bounds, double x, double y) {
        Box box = bounds.inset(0, 0, FOOTER, 0);
        return moment.selected()
                .filter(_ -> box.contains(x, y))
                .map(Progress::runner)
                .map(runner -> {
                    Sweep sweep = Sweep.blank(
                            moment.experiment(),
                            runner.lane(),
                            SurfaceView.of(moment).sweepAxis(runner));
                    int column = Math.min(sweep.columns() - 1, (int) ((x - box.x()) / box.width() * sweep.columns()));
                    int row = Math.min(sweep.rows() - 1, (int) ((box.bottom() - y) / box.height() * sweep.rows()));
                    return sweep.experimentAt(moment.experiment(), runner.lane(), column, row);
                });
    }

    static void draw(Drawing drawing, Box bounds, Ground ground) {
        ground.moment().selected().map(Progress::runner).ifPresent(runner -> {
            Experiment experiment = ground.moment().experiment();
            SweepAxis axis = ground.view().sweepAxis(runner);
            Experiment neutral = axis.neutral(experiment, runner);
            Box box = bounds.inset(0, 0, FOOTER, 0);
            drawing.memory()
                    .<Sweep>gradually(
                            "sweep of " + ground.surface().get(Surface.NAME),
                            List.of(neutral, axis),
                            publish -> publish.accept(Sweep.of(neutral, runner.lane(), axis, publish)))
                    .ifPresent(result -> {
                        Sweep sweep = result.value();
                        drawing.layer(
                                List.of(
                                        sweep.rates(),
                                        sweep.axis(),
                                        sweep.losses().cells(),
                                        ground.landmarks(),
                                        result.current()),
                                bounds.inset(-24, -30, -28, -52),
                                layer -> {
                                    double start = ground.landscape()
                                            .height(ground.surface().start());
                                    drawCells(
                                            layer,
                                            box,
                                            sweep,
                                            start,
                                            Math.min(ground.bands().low(), start));
                                    drawAxes(layer, box, sweep);
                                    if (result.current()) drawLimit(layer, box, sweep, neutral, ground.landmarks());
                                });
                        double y =
                                box.bottom() - box.height() * axis.slide().position(axis.valueIn(experiment, runner));
                        Marker.draw(
                                drawing,
                                runner.lane(),
                                box.x() + box.width() * sweep.rates().position(runner.rate()),
                                y,
                                Marker.RADIUS);
                        Tally.drawProgress(
                                drawing,
                                new Box(box.x(), box.y() - 4, box.width(), 3),
                                Studies.done(result, sweep.losses().done()));
                    });
        });
    }

    /** Colour goes by the fifth root of how far above the lowest loss a run ends, so that small gaps still show. */
    private static void drawCells(Drawing drawing, Box box, Sweep sweep, double start, double lowestInView) {
        if (sweep.losses().cells().isEmpty()) return;
        Theme theme = drawing.theme();
        double best = Math.max(
                lowestInView - (start - lowestInView),
                sweep.losses().cells().stream().filter(Double::isFinite).reduce(start, Math::min));
        Raster raster = Raster.covering(box, drawing.density());
        int[] colours = sweep.losses().cells().stream()
                .mapToInt(loss -> loss <= start + 1e-9 * Math.abs(start)
                        ? RESULTS.pixel(Math.pow(Math.max(0, (loss - best) / (start - best)), 0.2))
                        : 0)
                .toArray();
        for (int i = 0; i < raster.pixels().length; i++) {
            int x = i % raster.width(), y = i / raster.width();
            int colour = colours[
                    (raster.height() - 1 - y) * sweep.rows() / raster.height() * sweep.columns()
                            + x * sweep.columns() / raster.width()];
            raster.pixels()[i] = colour != 0 ? colour : worse(theme, (x + y) % 8 == 0);
        }
        drawing.image(raster.withRoundCorners(6 * drawing.density()), box);
        drawing.stroke(box.inset(0.5).rounded(6), theme.border(), 1);

        String worse = Text.of(box.width() < 260 ? "terrain.sweep.worse.brief" : "terrain.sweep.worse");
        double y = box.bottom() + 58, right = box.right() - Type.HINT.width(worse);
        drawing.text(worse, right, y, Type.HINT, theme.muted(), Align.LEFT);
        drawing.fill(new Box(right - 18, y - 6, 12, 12).shape(), new Color(worse(theme, true)));
        String low = Numbers.brief(Math.abs(best) < 1e-6 * (start - best) ? 0 : best, 2),
                high = Numbers.brief(start, 2);
        Box bar = new Box(box.x(), y - 6, right - 34 - box.x(), 12).inset(0, Type.HINT.width(high) + 6, 0, 0);
        drawing.text(low, bar.x() - 5, y, Type.HINT, theme.muted(), Align.RIGHT);
        drawing.text(high, bar.right() + 5, y, Type.HINT, theme.muted(), Align.LEFT);
        for (int i = 0; i < 24; i++)
            drawing.fill(bar.inset(0, 0, 0, bar.width() * i / 24).shape(), new Color(RESULTS.pixel(i / 23.0)));
    }

    private static int worse(Theme theme, boolean stripe) {
        return (stripe ? theme.pick(0xE0A9A0, 0x7A3A36) : theme.pick(0xFAE6E2, 0x35201F)).getRGB();
    }

    private static void drawAxes(Drawing drawing, Box box, Sweep sweep) {
        Theme theme = drawing.theme();
        double free = Double.NEGATIVE_INFINITY;
        for (double power = Math.ceil(Math.log10(sweep.rates().low()));
                Math.pow(10, power) <= sweep.rates().high();
                power++) {
            double x = box.x() + box.width() * sweep.rates().position(Math.pow(10, power));
            drawing.rule(x, box.bottom(), x, box.bottom() + 5, theme.muted());
            if (x < free) continue;
            drawing.text(
                    Numbers.brief(Math.pow(10, power)), x, box.bottom() + 16, Type.HINT, theme.muted(), Align.CENTER);
            free = x + 52;
        }
        Slide slide = sweep.axis().slide();
        DoubleStream values = slide.scale() == Slide.Scale.LINEAR
                ? Tick.across(new Span(slide.low(), slide.high()), 5).stream().mapToDouble(Tick::value)
                : DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
                        .map(sweep.axis()::value)
                        .distinct();
        values.forEach(value -> {
            double y =
                    box.bottom() - 1 - (box.height() - 1) * sweep.axis().slide().position(value);
            drawing.rule(box.x() - 5, y, box.x(), y, theme.muted());
            drawing.text(Numbers.brief(value, 4), box.x() - 7, y, Type.HINT, theme.muted(), Align.RIGHT);
        });
        drawing.text(sweep.axis().setting().label(), box.x(), box.y() - 14, Type.BODY, theme.text(), Align.LEFT);
        drawing.text(
                Text.of("terrain.sweep.across"),
                box.centerX(),
                box.bottom() + 36,
                Type.BODY,
                theme.text(),
                Align.CENTER);
    }

    /** The limit is that of the lowest minimum. */
    private static void drawLimit(Drawing drawing, Box box, Sweep sweep, Experiment experiment, Landmarks landmarks) {
        landmarks.points().stream()
                .filter(point -> point.type() == CriticalPoint.Type.MINIMUM)
                .findFirst()
                .ifPresent(minimum -> {
                    Polyline line = new Polyline();
                    Labeller labeller = new Labeller(drawing, box);
                    for (int i = 0; i <= 32; i++) {
                        double limit = sweep.stabilityLimit(
                                experiment, experiment.runners().getFirst().lane(), minimum.point(), i / 32.0);
                        double place = sweep.rates().position(limit);
                        double x = place > 0 && place < 1 ? box.x() + box.width() * place : Double.NaN,
                                y = box.bottom() - box.height() * i / 32;
                        line.to(x, y);
                        if (i == 6 && !Double.isNaN(x))
                            labeller.pill(
                                    Text.of("terrain.sweep.limit"),
                                    x,
                                    y,
                                    drawing.theme().text());
                    }
                    drawing.stroke(line.path(), drawing.theme().stage(), 4.5);
                    drawing.stroke(line.path(), drawing.theme().text(), 2, 6);
                    labeller.draw(() -> {});
                });
    }
}
