package downhill.figure.surface;

import downhill.analysis.NextStep;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Hessian;
import downhill.setting.Setting;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import downhill.surface.Taylor;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The overlays that explain the selected runner's next step, and the line of the cross-section. */
record Pointers(Ground ground, Projection projection, Drawing drawing, Labeller labeller) {
    /** Steps are far too short to see, so the longest arrow is drawn this long and the others to the same scale. */
    private static final double LONGEST = 84;

    private static final double LENS = 86;

    static Shape arrow(double fromX, double fromY, double toX, double toY, double head) {
        double angle = Math.atan2(toY - fromY, toX - fromX);
        Path2D arrow = new Path2D.Double(new Line2D.Double(fromX, fromY, toX, toY));
        arrow.moveTo(toX - head * Math.cos(angle - 0.5), toY - head * Math.sin(angle - 0.5));
        arrow.lineTo(toX, toY);
        arrow.lineTo(toX - head * Math.cos(angle + 0.5), toY - head * Math.sin(angle + 0.5));
        return arrow;
    }

    void drawUnderTrails() {
        if (isOn(SurfaceView.TAYLOR)) selected().ifPresent(this::drawModel);
        if (isOn(SurfaceView.SECTION) && !(projection instanceof Section.View)) {
            List<Position> ends = List.of(
                    ground.view().get(SurfaceView.SECTION_FROM), ground.view().get(SurfaceView.SECTION_TO));
            Shape cut = Route.draped(projection, ends.get(0), ends.get(1)).seen.path();
            drawing.stroke(cut, drawing.theme().text(), 1.3, 4);
            labeller.avoid(cut);
            for (Position end : ends) {
                if (projection.region().contains(end))
                    cased(
                            Marker.circle(projection.x(end), projection.y(end), 4),
                            drawing.theme().text(),
                            2);
            }
        }
        if (!ground.batch().isEmpty()) {
            String text = Text.of(
                    projection.box().width() < 300 ? "terrain.batchShown.short" : "terrain.batchShown",
                    ground.batch().size(),
                    ground.surface().get(Surface.SAMPLES).size());
            Box box = new Box(projection.box().x() + 8, projection.box().y() + 8, Type.HINT.width(text) + 16, 24);
            drawing.fill(box.rounded(6), drawing.theme().stage());
            drawing.text(
                    text,
                    box.centerX(),
                    box.centerY(),
                    Type.HINT,
                    drawing.theme().text(),
                    Align.CENTER);
            labeller.avoid(box);
        }
    }

    void drawOverTrails() {
        selected().ifPresent(runner -> {
            if (isOn(SurfaceView.EIGEN)) drawEigen(runner);
            if (isOn(SurfaceView.RATES)) drawRates(runner);
            if (isOn(SurfaceView.ARROWS)) drawArrows(runner);
        });
    }

    private boolean isOn(Setting<Boolean> overlay) {
        return ground.view().get(overlay);
    }

    private Optional<Progress> selected() {
        return ground.moment()
                .selected()
                .filter(runner ->
                        projection.region().contains(runner.now().position()) && Double.isFinite(runner.loss()));
    }

    /** On the map, a lens shows the model's own contours; elsewhere it is a net. */
    private void drawModel(Progress runner) {
        Taylor model = ground.relief().around(runner.now().position());
        Color colour = drawing.theme().runner(runner.runner().lane());
        if (!Double.isFinite(model.hessian().size())) return;
        if (projection instanceof ContourMap map) {
            Box lens = Box.around(Math.rint(map.x(model.at())), Math.rint(map.y(model.at())), 2 * LENS, 2 * LENS);
            Position low = map.plot().valueAt(lens.x(), lens.bottom()),
                    high = map.plot().valueAt(lens.right(), lens.y());
            Plot plot = new Plot(lens, new Region(new Span(low.x(), high.x()), new Span(low.y(), high.y())));
            drawing.image(
                    Contours.paint(model, plot, ground.bands(), drawing).withRoundCorners(LENS * drawing.density()),
                    lens);
            cased(Marker.circle(lens.centerX(), lens.centerY(), LENS), colour, 2);
            return;
        }
        int lines = projection instanceof Terrain ? 3 : 0;
        for (int line = -lines; line <= lines; line++) {
            for (int turned = 0; turned <= Math.min(1, lines); turned++) {
                Polyline wire = new Polyline();
                for (int i = -12; i <= 12; i++) {
                    double along = i / 12.0 * 0.13, across = line / 3.0 * 0.13;
                    Position at = new Position(
                            model.at().x()
                                    + (turned == 0 ? along : across)
                                            * projection.region().x().length(),
                            model.at().y()
                                    + (turned == 0 ? across : along)
                                            * projection.region().y().length());
                    wire.to(projection.x(at), projection.y(at, model.height(at.x(), at.y())));
                }
                drawing.stroke(wire.path(), colour, lines == 0 ? 2.5 : 1.3, lines == 0 ? 5 : 0);
            }
        }
    }

    private void drawEigen(Progress runner) {
        Position at = runner.now().position();
        for (Hessian.Axis axis : ground.relief().around(at).hessian().axes()) {
            Position way = onScreen(at, new Position(axis.x(), axis.y()));
            if (Double.isNaN(axis.curvature()) || length(way) == 0) continue;
            Position half = new Position(0, 0).plus(56 / length(way), way);
            double x = projection.x(at), y = projection.y(at, runner.loss());
            Shape line = new Line2D.Double(x - half.x(), y - half.y(), x + half.x(), y + half.y());
            Color colour = axis.curvature() < 0
                    ? drawing.theme().negative()
                    : drawing.theme().positive();
            drawing.stroke(line, drawing.theme().stage(), 5.5);
            drawing.stroke(line, colour, 2.5, axis.curvature() < 0 ? 5 : 0);
            labeller.avoid(line);
            labeller.pill("λ = " + Numbers.brief(axis.curvature()), x + half.x(), y + half.y(), colour);
        }
    }

    private void drawRates(Progress runner) {
        Position at = runner.now().position();
        Position rates = NextStep.of(ground.moment().experiment(), runner).rates();
        double x = projection.x(at), y = projection.y(at, runner.loss());
        for (int axis = 0; axis < 2; axis++) {
            double rate = rates.toArray()[axis];
            Position way = onScreen(at, new Position(1 - axis, axis));
            double reach = 60 * rate / Math.max(rates.x(), rates.y()) / length(way);
            if (!Double.isFinite(reach)) continue;
            Shape bar = new Line2D.Double(
                    x - reach * way.x(), y - reach * way.y(), x + reach * way.x(), y + reach * way.y());
            cased(bar, drawing.theme().muted(), 4);
            labeller.pill(
                    Text.of("terrain.rateOf", ground.view().axes().get(axis), Numbers.brief(rate)),
                    x - reach * way.x(),
                    y - reach * way.y(),
                    drawing.theme().text());
        }
    }

    private void drawArrows(Progress runner) {
        Position at = runner.now().position();
        NextStep next = NextStep.of(ground.moment().experiment(), runner);
        Position fresh = onScreen(at, next.fresh()),
                carried = onScreen(at, next.carried()),
                sum = fresh.plus(1, carried);
        double scale = LONGEST / Math.max(length(sum), Math.max(length(fresh), length(carried)));
        if (!Double.isFinite(scale)) return;
        Position tail = new Position(projection.x(at), projection.y(at, runner.loss()));
        Theme theme = drawing.theme();
        if (length(carried) > 0) {
            Polyline corner = new Polyline();
            Stream.of(fresh, sum, carried)
                    .map(part -> tail.plus(scale, part))
                    .forEach(tip -> corner.to(tip.x(), tip.y()));
            drawing.stroke(corner.path(), theme.text(), 1, 3);
            drawArrow(
                    tail,
                    tail.plus(scale, sum),
                    "terrain.arrow.step",
                    theme.runnerText(runner.runner().lane()));
            drawArrow(tail, tail.plus(scale, carried), "terrain.arrow.momentum", theme.positive());
        }
        drawArrow(tail, tail.plus(scale, fresh), "terrain.arrow.gradient", theme.text());
    }

    private void drawArrow(Position tail, Position tip, String key, Color colour) {
        cased(arrow(tail.x(), tail.y(), tip.x(), tip.y(), Math.min(10, length(tip.plus(-1, tail)))), colour, 2.5);
        labeller.pill(Text.of(key), tip.x(), tip.y(), colour);
    }

    private void cased(Shape shape, Color colour, double width) {
        drawing.stroke(shape, drawing.theme().stage(), width + 3);
        drawing.stroke(shape, colour, width);
        labeller.avoid(shape);
    }

    /** A level vector in pixels. */
    private Position onScreen(Position at, Position vector) {
        double size = projection.region().distance(new Position(0, 0), vector);
        if (size == 0) return new Position(0, 0);
        Position tip = at.plus(0.01 / size, vector);
        return new Position(0, 0)
                .plus(
                        100 * size,
                        new Position(projection.x(tip) - projection.x(at), projection.y(tip, 0) - projection.y(at, 0)));
    }

    private static double length(Position vector) {
        return Math.hypot(vector.x(), vector.y());
    }
}
