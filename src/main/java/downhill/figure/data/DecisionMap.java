package downhill.figure.data;

import downhill.analysis.Background;
import downhill.analysis.Job;
import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Task;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Tick;
import downhill.figure.Type;
import downhill.network.Predictor;
import downhill.setting.Span;
import downhill.text.Text;
import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What one runner's network makes of its inputs, under the data: a map of classes or of values, or for a single input
 * a curve.
 *
 * @param withAxes false for a thumbnail
 * @param withMenus whether menus beside it name the axes, if there are inputs to choose from
 */
public record DecisionMap(Moment moment, int lane, boolean withAxes, boolean withMenus) implements Figure {
    /** Multiplications that a frame can afford. A larger network is drawn roughly at first, and finely when it rests. */
    private static final double BUDGET = 3e7;

    private static final double AXIS_TITLE = 20;

    private static final int MOST_DOTS_OVER_A_CURVE = 75;

    /** A narrower thumbnail has no room for a grid or for the true curve. */
    private static final double SMALLEST_RULED = 150;

    public DecisionMap(Moment moment, int lane, boolean withAxes) {
        this(moment, lane, withAxes, false);
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Optional<Progress> runner = moment.snapshot().runner(lane);
        if (DataView.showsPad(moment)) {
            runner.ifPresent(
                    progress -> (withAxes ? new DigitPad(moment, progress) : new Confusion(moment, progress, false))
                            .draw(drawing, bounds));
            return;
        }
        Dataset data = DataView.data(moment);
        // A slice through many inputs looks much the same for a good fit and a poor one.
        if (!withAxes && data.task() == Task.REGRESSION && data.inputs().size() > 2) {
            runner.ifPresent(progress -> new Confusion(moment, progress, false).draw(drawing, bounds));
            return;
        }
        InputPlane plane = InputPlane.of(moment, drawing.memory());
        Plot plot = drawing.memory().remember(List.of(plane, bounds, withAxes), () -> plot(plane, bounds));
        Box box = plot.box();
        if (plane.isLine()) {
            drawing.layer(
                    List.of(plot, DataView.source(moment)),
                    box,
                    layer -> CurveGround.draw(layer, plot, DataView.source(moment), isLarge(box)));
        }
        Optional<Answers> fit = runner.flatMap(progress -> answers(plane, progress, box, drawing.memory()));
        boolean curvesOnTop = plane.isLine()
                && plane.data().task() == Task.REGRESSION
                && plane.data().train().rows() > MOST_DOTS_OVER_A_CURVE;
        if (!curvesOnTop) fit.ifPresent(answers -> drawAnswers(drawing, answers, plot));
        DataPoints points = new DataPoints(plane, radius(plane, box), showsTest());
        drawing.layer(List.of(points, plot), bounds, layer -> {
            layer.clipped(box, () -> points.draw(layer, box));
            if (withAxes) drawAxes(layer, plane, plot, bounds);
        });
        if (curvesOnTop) fit.ifPresent(answers -> drawAnswers(drawing, answers, plot));
        if (withAxes && moment.view().get(DataView.BATCH_SHOWN))
            runner.ifPresent(progress -> new BatchOverlay(moment, progress, points).draw(drawing, box));
        if (withAxes) {
            FitLegend legend = legend(plane);
            Box below = new Box(
                    bounds.x() + 4,
                    box.bottom() + 30 + (isTitled() ? AXIS_TITLE : 0),
                    bounds.width() - 8,
                    legend.height(bounds.width() - 8));
            drawing.layer(legend, below, layer -> legend.draw(layer, below));
        }
    }

    public static String title(Moment moment) {
        if (DataView.showsPad(moment)) return Text.of("fit.title.pad");
        Dataset data = DataView.data(moment);
        return Text.of(
                data.inputs().size() == 1
                        ? "fit.title.curve"
                        : data.task() == Task.REGRESSION ? "fit.title.values" : "fit.title.classes");
    }

    /** Where the plane lies within the figure's bounds. */
    public Plot plot(InputPlane plane, Box bounds) {
        if (!withAxes) return new Plot(plane.isLine() ? bounds : bounds.square(), plane.region());
        double title = isTitled() ? AXIS_TITLE : 0;
        double left = 14 + tickWidth(plane.region().y());
        Box room = bounds.inset(4 + title, 8, 30 + title + legend(plane).height(bounds.width() - 8), left);
        boolean square = !plane.isLine() && DataView.source(moment).table().isEmpty();
        double width = square ? Math.min(room.width(), room.height()) : room.width();
        double height = square ? width : Math.min(room.height(), 1.15 * width);
        return new Plot(
                new Box(
                        Math.round(room.centerX() - width / 2),
                        Math.round(room.y()),
                        Math.floor(width),
                        Math.floor(height)),
                plane.region());
    }

    /** The room that an upright axis needs for its numbers, however closely its height lets them stand. */
    static double tickWidth(Span span) {
        return IntStream.of(3, 5, 8, 12)
                .boxed()
                .flatMap(count -> Tick.across(span, count).stream())
                .mapToDouble(tick -> Type.HINT.width(tick.label()))
                .max()
                .orElse(0);
    }

    private FitLegend legend(InputPlane plane) {
        return new FitLegend(plane, lane, DataView.source(moment).curve().isPresent());
    }

    private boolean isTitled() {
        return DataView.source(moment).table().isPresent()
                && !(withMenus && DataView.data(moment).inputs().size() > 2);
    }

    /** Rows that were moved on purpose are shown even while their score is sealed. */
    private boolean showsTest() {
        DataSource source = DataView.source(moment);
        return withAxes
                && (moment.view().get(DataView.TEST_SHOWN)
                        || source.get(DataSource.SHIFT) != 0
                        || source.settings().has(DataSource.TEST_X));
    }

    private boolean isLarge(Box box) {
        return withAxes || box.width() >= SMALLEST_RULED;
    }

    private double radius(InputPlane plane, Box box) {
        int rows = plane.data().train().rows();
        if (!withAxes && isLarge(box) && rows < 100) return Math.min(4, 1.6 + box.height() / 100);
        double usual = Math.min(Math.max(4.2, box.width() / 150), 0.4 + box.width() / 125);
        return usual * (rows > 1000 ? 0.65 : rows < 100 ? 1.2 : 1);
    }

    private Optional<Answers> answers(InputPlane plane, Progress progress, Box box, Memory memory) {
        int fine = (int) (plane.isLine() ? Math.max(64, box.width() / 2) : Math.clamp(box.width() / 4, 40, 128));
        double affordable = BUDGET / (withAxes ? 1 : 8) / progress.descent().theta.length;
        int rough = (int) Math.max(16, plane.isLine() ? affordable : Math.sqrt(affordable));
        Object key = List.of(DataView.state(moment, progress), plane, fine);
        if (rough >= fine)
            return Optional.of(
                    memory.remember(key, () -> Answers.of(plane, DataView.predictor(moment, progress), fine)));
        return memory.<Answers>gradually("answers " + lane, key, publish -> {
                    Predictor predictor = DataView.predictor(moment, progress);
                    for (int side = rough; side < 2 * fine; side *= 2) {
                        Job.here().check();
                        publish.accept(Answers.of(plane, predictor, Math.min(side, fine)));
                    }
                })
                .map(Background.Result::value)
                .filter(answers ->
                        answers.plane().data().outputs() == plane.data().outputs()
                                && answers.plane().isLine() == plane.isLine());
    }

    private void drawAnswers(Drawing drawing, Answers answers, Plot plot) {
        Box box = plot.box();
        if (answers.plane().isLine()) {
            drawing.clipped(box, () -> drawCurves(drawing, answers.curves(plot), box));
        } else {
            Object key = List.of(answers, box, drawing.theme(), drawing.density());
            drawing.image(drawing.memory().remember(key, () -> answers.map(box, drawing)), box);
        }
    }

    private void drawCurves(Drawing drawing, List<Shape> curves, Box box) {
        for (int i = 0; i < curves.size(); i++) {
            Color color = curves.size() == 1 ? drawing.theme().runner(lane) : ClassColours.of(i, drawing.theme());
            if (isLarge(box)) drawing.stroke(curves.get(i), drawing.theme().panel(), 6);
            drawing.stroke(curves.get(i), color, isLarge(box) ? 3.5 : 2.2);
        }
    }

    private void drawAxes(Drawing drawing, InputPlane plane, Plot plot, Box bounds) {
        plot.drawXAxis(drawing);
        plot.drawYAxis(drawing);
        if (!isTitled()) return;
        Dataset data = plane.data();
        Box box = plot.box();
        String answer = data.task() == Task.REGRESSION ? data.targetName() : Text.of("fit.probability");
        String up = plane.isLine() ? answer : data.inputName(plane.up());
        Color muted = drawing.theme().muted();
        drawing.text(
                Type.HINT.fitted("↑ " + up, bounds.width() - 8),
                bounds.x() + 4,
                box.y() - 13,
                Type.HINT,
                muted,
                Align.LEFT);
        drawing.text(
                Type.HINT.fitted(data.inputName(plane.across()) + " →", box.width()),
                box.right(),
                box.bottom() + 36,
                Type.HINT,
                muted,
                Align.RIGHT);
    }
}
