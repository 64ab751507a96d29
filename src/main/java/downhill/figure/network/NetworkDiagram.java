package downhill.figure.network;

import downhill.analysis.Background;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.network.DeadUnits;
import downhill.network.Link;
import downhill.network.Mlp;
import downhill.surface.Position;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The selected runner's network: a heat map for each unit, the weights between them, and below each layer the size of
 * its gradient.
 *
 * @param pointer where the mouse is, if it is over the diagram
 */
public record NetworkDiagram(Moment moment, Optional<Position> pointer) implements Figure {
    /** The decades that a gradient's bar spans, up to 1. */
    private static final double DECADES = 8;

    public NetworkDiagram(Moment moment) {
        this(moment, Optional.empty());
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Trainee.selected(moment).ifPresent(trainee -> draw(drawing, bounds, trainee));
    }

    private void draw(Drawing drawing, Box bounds, Trainee trainee) {
        Mlp mlp = trainee.mlp();
        List<Object> frame = List.of(mlp, trainee.data(), bounds);
        DiagramLayout layout = drawing.memory().remember(frame, () -> new DiagramLayout(trainee, bounds));
        List<Object> state = List.of(
                moment.experiment(), moment.selectedLane(), trainee.progress().step());
        List<BitSet> dead = drawing.memory()
                .<List<BitSet>>gradually("dead " + mlp, state, publish -> findDead(trainee, publish))
                .map(Background.Result::value)
                .orElse(Collections.nCopies(mlp.layers(), new BitSet()));
        UnitMaps maps = UnitMaps.of(trainee, moment, drawing.memory(), 32);

        new Weights(trainee, layout).draw(drawing);
        for (int column = 0; column <= mlp.layers(); column++) {
            for (int unit = 0; unit < mlp.widths().get(column); unit++)
                maps.draw(drawing, column, unit, layout.unit(column, unit));
        }
        drawing.layer(frame, bounds, layer -> drawNames(layer, bounds, trainee, layout));
        drawHealth(drawing, trainee, layout, dead);
        int edited = moment.view().get(NetworkView.PARAMETER);
        if (edited >= 0 && edited < mlp.size())
            drawing.stroke(layout.shape(Link.at(mlp, edited)), drawing.theme().accent(), 3.5);
        pointer.ifPresent(at -> {
            drawSteppers(drawing, layout, at);
            layout.linkAt(at.x(), at.y()).ifPresent(link -> {
                drawing.stroke(layout.shape(link), drawing.theme().text(), 2);
                new PartCard(moment, trainee, link, at).draw(drawing, bounds);
            });
        });
    }

    /** A sample of a large table's rows keeps up with a running race, and all of them are tried once it rests. */
    private static void findDead(Trainee trainee, Consumer<List<BitSet>> publish) {
        Examples all = trainee.data().train();
        Stream.of(all.sample(Dataset.SAMPLE), all)
                .distinct()
                .forEach(rows -> publish.accept(DeadUnits.of(trainee.mlp(), trainee.predictor(), rows)));
    }

    private static void drawNames(Drawing drawing, Box bounds, Trainee trainee, DiagramLayout layout) {
        Theme theme = drawing.theme();
        int last = trainee.mlp().layers();
        for (int column = 0; column <= last; column++) {
            String title = layout.title(column);
            if (Type.HINT.width(title) < layout.spacing()) {
                drawing.text(
                        title,
                        layout.column(column).centerX(),
                        layout.area().y() - 14,
                        Type.HINT,
                        theme.muted(),
                        Align.CENTER);
            }
            for (int unit = 0;
                    !layout.isFolded(column) && unit < trainee.mlp().widths().get(column);
                    unit++) {
                Box box = layout.unit(column, unit);
                drawLead(drawing, box, layout.column(column));
                drawing.stroke(
                        box.inset(0.5).rounded(Math.min(6, box.width() / 7)), Theme.faded(theme.text(), 0.22), 1);
                if (column == 0) {
                    String name = shortened(trainee.nameOf(column, unit), box.x() - bounds.x() - 12);
                    drawing.text(name, box.x() - 8, box.centerY(), Type.BODY, theme.text(), Align.RIGHT);
                } else if (column == last) {
                    String name = Type.BODY.fitted(trainee.nameOf(column, unit), bounds.right() - box.right() - 12);
                    drawing.text(name, box.right() + 8, box.centerY(), Type.BODY, theme.text(), Align.LEFT);
                }
            }
        }
        drawing.text(
                Text.of("inside.gradient"),
                bounds.x() + 16,
                layout.area().bottom() + 17,
                Type.HINT,
                theme.muted(),
                Align.LEFT);
    }

    /** What tells least goes first: the category of "Island = Dream", and the unit of "Bill length (mm)". */
    static String shortened(String name, double room) {
        boolean tooLong = Type.BODY.width(name) > room;
        return Type.BODY.fitted(tooLong ? name.replaceAll("^.*? = | \\([^()]*\\)$", "") : name, room);
    }

    /** Joins a staggered unit to the far edge of its column, where its lines meet. */
    private static void drawLead(Drawing drawing, Box unit, Box column) {
        if (column.width() == unit.width()) return;
        boolean left = unit.centerX() < column.centerX();
        drawing.line(
                left ? unit.right() : unit.x(),
                unit.centerY(),
                left ? column.right() : column.x(),
                unit.centerY(),
                Theme.faded(drawing.theme().muted(), 0.6),
                1);
    }

    /** Vanishing gradients show as bars that shrink toward the input, and dead units are crossed out. */
    private static void drawHealth(Drawing drawing, Trainee trainee, DiagramLayout layout, List<BitSet> dead) {
        Theme theme = drawing.theme();
        double y = layout.area().bottom() + 17;
        double length = Math.min(56, 0.6 * layout.spacing());
        for (int layer = 0; layer < trainee.mlp().layers(); layer++) {
            double x =
                    (layout.column(layer).centerX() + layout.column(layer + 1).centerX()) / 2;
            double size = trainee.gradientSize(layer);
            double share = Math.clamp(1 + Math.log10(size) / DECADES, 0, 1);
            drawing.fill(new Box(x - length / 2, y + 8, length, 4).shape(), theme.grid());
            drawing.fill(
                    new Box(x - length / 2, y + 8, length * share, 4).shape(),
                    theme.runner(trainee.progress().runner().lane()));
            if (layout.spacing() > 48 && x > 96)
                drawing.text(Numbers.reading(size), x, y - 1, Type.HINT, theme.text(), Align.CENTER);
        }
        for (int column = 1; column < trainee.mlp().layers(); column++) {
            BitSet units = dead.get(column - 1);
            Path2D crosses = new Path2D.Double();
            for (int unit : units.stream().toArray()) {
                Box box = layout.unit(column, unit);
                Box cross = box.inset(0.3 * box.width());
                crosses.append(new Line2D.Double(cross.x(), cross.y(), cross.right(), cross.bottom()), false);
                crosses.append(new Line2D.Double(cross.x(), cross.bottom(), cross.right(), cross.y()), false);
            }
            drawing.stroke(
                    crosses, theme.muted(), Math.min(1.5, layout.unit(column, 0).width() / 12));
            if (!units.isEmpty() && layout.spacing() > 115) {
                drawing.text(
                        Text.of("inside.dead", units.cardinality()),
                        layout.column(column).centerX(),
                        y - 1,
                        Type.HINT,
                        theme.muted(),
                        Align.CENTER);
            }
        }
    }

    private static void drawSteppers(Drawing drawing, DiagramLayout layout, Position at) {
        Theme theme = drawing.theme();
        for (DiagramLayout.Stepper stepper : layout.steppers()) {
            Box box = stepper.box();
            boolean under = box.contains(at.x(), at.y());
            drawing.fill(box.rounded(5), under ? theme.border() : theme.grid());
            drawing.text(
                    stepper.change() < 0 ? "−" : "+",
                    box.centerX(),
                    box.centerY() - 1,
                    Type.BODY,
                    theme.text(),
                    Align.CENTER);
        }
    }
}
