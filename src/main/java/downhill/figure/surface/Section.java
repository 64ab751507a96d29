package downhill.figure.surface;

import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Memory;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Split;
import downhill.setting.Span;
import downhill.surface.Grid;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Relief;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The loss along a straight line: the training loss, and the test loss with its gap at each minimum. */
record Section(Ground ground, Position from, Position to) {
    private static final int POINTS = 601;

    /** The section as a place to draw runners on, each at the nearest point of the line. */
    record View(Section section, Plot plot, Curve curve) implements Projection {
        @Override
        public Box box() {
            return plot.box();
        }

        @Override
        public Region region() {
            return new Region(section.ground.shown().x(), new Span(-1e9, 1e9));
        }

        @Override
        public double x(Position at) {
            return box().x() + box().width() * section.share(at);
        }

        @Override
        public double y(Position at, double loss) {
            return Math.max(box().y(), Math.min(box().bottom(), plot.y(Double.isNaN(loss) ? 0 : loss)));
        }

        @Override
        public double ground(Position at) {
            double place = Math.clamp(section.share(at), 0, 1) * (POINTS - 1);
            int i = Math.min(POINTS - 2, (int) place);
            return curve.losses[i] + (place - i) * (curve.losses[i + 1] - curve.losses[i]);
        }

        @Override
        public void keepClear(Labeller labeller) {
            labeller.avoid(line(plot, curve));
        }

        @Override
        public Optional<Position> pick(double x, double y) {
            return box().contains(x, y) ? Optional.of(section.at((x - box().x()) / box().width())) : Optional.empty();
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never changed, and kept in memory under a key of its own.
    record Curve(double[] losses) {}

    static Section chosen(Ground ground) {
        return new Section(
                ground,
                ground.view().get(SurfaceView.SECTION_FROM),
                ground.view().get(SurfaceView.SECTION_TO));
    }

    static Section alongX(Ground ground) {
        Span x = ground.shown().x();
        double y = ground.surface().start().y();
        return new Section(ground, new Position(x.low(), y), new Position(x.high(), y));
    }

    private Position at(double share) {
        return from.plus(share, to.plus(-1, from));
    }

    /** How far along the line its nearest point to this one is. */
    private double share(Position point) {
        double width = ground.shown().x().length(), height = ground.shown().y().length();
        double dx = (to.x() - from.x()) / width, dy = (to.y() - from.y()) / height;
        return ((point.x() - from.x()) / width * dx + (point.y() - from.y()) / height * dy) / (dx * dx + dy * dy);
    }

    private Curve curve(Relief relief, Memory memory) {
        return memory.remember(
                List.of(relief, from, to),
                () -> new Curve(relief.heights(IntStream.range(0, POINTS)
                        .mapToObj(i -> at(i / (POINTS - 1.0)))
                        .toList())));
    }

    void drawWithRunners(Drawing drawing, Box box) {
        View view = draw(drawing, box);
        for (Progress runner : ground.moment().selectedLast()) {
            Position at = runner.now().position();
            double share = share(at);
            if (share >= 0 && share <= 1 && ground.shown().distance(at, at(share)) < 0.04) {
                Marker.draw(drawing, runner.runner().lane(), view.x(at), view.y(at), 6);
            }
        }
    }

    View draw(Drawing drawing, Box box) {
        Curve train = curve(ground.landscape(), drawing.memory());
        Surface surface = ground.surface();
        Optional<Curve> test = surface.samples(Split.TEST).isEmpty()
                ? Optional.empty()
                : Optional.of(curve(
                                drawing.memory().remember(List.of(Split.TEST, surface), surface::testLandscape),
                                drawing.memory()))
                        .filter(tested -> !Arrays.equals(tested.losses, train.losses));
        Span own = drawing.memory().remember(List.of(Span.class, train), () -> {
            Bands range = Bands.of(new Grid(ground.shown(), POINTS, 1, train.losses));
            double pad = range.high() - range.low();
            return new Span(range.low() - 0.1 * pad, range.high() + 0.1 * pad);
        });
        boolean alongX = Math.abs(to.x() - from.x()) / ground.shown().x().length()
                >= Math.abs(to.y() - from.y()) / ground.shown().y().length();
        Span across = alongX ? new Span(from.x(), to.x()) : new Span(from.y(), to.y());
        Plot plot = new Plot(box, new Region(across, own));
        String axis = ground.view().axes().get(alongX ? 0 : 1);
        drawing.layer(List.of(train, test, plot, axis), box.inset(-24, -30, -28, -52), layer -> {
            layer.clipped(box, () -> drawCurves(layer, plot, train, test));
            layer.rule(box.x(), box.y(), box.x(), box.bottom(), layer.theme().muted());
            layer.rule(
                    box.x(),
                    box.bottom(),
                    box.right(),
                    box.bottom(),
                    layer.theme().muted());
            // The key says "loss" twice already, and on a narrow chart needs the room.
            ContourMap.drawAxes(
                    layer, plot, axis, test.isPresent() && box.width() < 320 ? "" : Text.of("figure.measure.loss"));
            if (test.isPresent()) drawKey(layer, box);
        });
        if (!ground.batch().isEmpty()) {
            Shape batch = line(plot, curve(ground.relief(), drawing.memory()));
            drawing.clipped(
                    box,
                    () -> drawing.stroke(
                            batch, drawing.theme().runner(ground.moment().selectedLane()), 1.5));
        }
        return new View(this, plot, train);
    }

    private static void drawCurves(Drawing drawing, Plot plot, Curve train, Optional<Curve> test) {
        Theme theme = drawing.theme();
        Box box = plot.box();
        Polyline area = new Polyline();
        area.to(box.x(), box.bottom());
        for (int i = 0; i < POINTS; i++)
            area.to(x(plot, i), Double.isFinite(train.losses[i]) ? y(plot, train.losses[i]) : box.bottom());
        area.to(box.right(), box.bottom());
        drawing.fill(area.path(), theme.pick(0xE8EDF2, 0x1C2C3F));
        drawing.stroke(line(plot, train), theme.text(), 2.5);
        test.ifPresent(shifted -> {
            drawing.stroke(line(plot, shifted), testColour(theme), 2.5, 6);
            Labeller labeller = new Labeller(drawing, box);
            labeller.avoid(line(plot, train));
            labeller.avoid(line(plot, shifted));
            IntStream.range(1, POINTS - 1)
                    .filter(i -> train.losses[i] < train.losses[i - 1] && train.losses[i] <= train.losses[i + 1])
                    .limit(6)
                    .forEach(i -> {
                        double x = x(plot, i), low = y(plot, train.losses[i]), high = y(plot, shifted.losses[i]);
                        double gap = shifted.losses[i] - train.losses[i];
                        drawing.line(x, low, x, high, testColour(theme), 2);
                        drawing.fill(Marker.circle(x, high, 5), theme.stage());
                        drawing.stroke(Marker.circle(x, high, 5), testColour(theme), 2);
                        drawing.fill(Marker.circle(x, low, 4.5), theme.text());
                        labeller.pill(
                                Text.of("terrain.gap", (gap > 0 ? "+" : "") + Numbers.reading(gap, 2)),
                                x,
                                (low + high) / 2,
                                testColour(theme));
                    });
            labeller.draw(() -> {});
        });
    }

    private static void drawKey(Drawing drawing, Box box) {
        double x = box.right(), y = box.y() - 12;
        for (boolean test : new boolean[] {true, false}) {
            String name = Text.of(test ? "terrain.testLoss" : "terrain.trainLoss");
            Color colour = test ? testColour(drawing.theme()) : drawing.theme().text();
            drawing.text(name, x, y, Type.LABEL, colour, Align.RIGHT);
            x -= Type.LABEL.width(name) + 8;
            drawing.stroke(new Line2D.Double(x - 25, y, x, y), colour, 2.5, test ? 5 : 0);
            x -= 44;
        }
    }

    private static Color testColour(Theme theme) {
        return theme.pick(0x6639BA, 0xB89CFF);
    }

    private static Shape line(Plot plot, Curve curve) {
        Polyline line = new Polyline();
        for (int i = 0; i < POINTS; i++) line.to(x(plot, i), y(plot, curve.losses[i]));
        return line.path();
    }

    private static double x(Plot plot, int point) {
        return plot.box().x() + plot.box().width() * point / (POINTS - 1);
    }

    /** Held near the box, since dashing a line a million pixels long takes time. */
    private static double y(Plot plot, double loss) {
        return Math.max(plot.box().y() - 200, Math.min(plot.box().bottom() + 200, plot.y(loss)));
    }
}
