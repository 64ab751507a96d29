package downhill.figure.network;

import downhill.figure.Box;
import downhill.figure.Type;
import downhill.figure.Wire;
import downhill.network.Link;
import downhill.network.Mlp;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where a network's units and weights lie. Column 0 holds the features; layer k joins columns k and k + 1. */
public final class DiagramLayout {
    /** A button beside a hidden layer's title, which makes it wider or narrower. */
    public record Stepper(int column, int change, Box box) {}

    private enum Packing {
        SINGLE,
        /** In two files, like bricks, so that a unit's lines pass between its neighbours. */
        STAGGERED,
        /** In a block, with no room for lines. */
        FOLDED
    }

    /** A column's units, in {@code rows} from top to bottom and, where it is folded, in several files side by side. */
    private record Stack(Box box, int rows, double side, double pitch, Packing packing) {}

    private static final double HEADER = 26;
    private static final double FOOTER = 36;
    private static final double SMALLEST_UNFOLDED = 13;
    private static final double SMALLEST_SINGLE = 30;
    private static final int FEWEST_STAGGERED = 10;
    private static final int MOST_STAGGERED = 32;
    private static final double MORTAR = 3;
    private static final double REACH = 5;

    private final Mlp mlp;
    private final boolean picture;
    private final Box area;
    private final double spacing;
    private final List<Stack> stacks = new ArrayList<>();

    /** Leaves room at the left and right for the names of the features and the outputs. */
    public DiagramLayout(Trainee trainee, Box bounds) {
        mlp = trainee.mlp();
        picture = trainee.seesPicture();
        double most = bounds.width() / 6;
        area = bounds.inset(HEADER, nameRoom(trainee, mlp.layers(), most), FOOTER, nameRoom(trainee, 0, most));
        double widest = Math.min(area.width() / (mlp.layers() + 1) * 0.56, 150);
        double end = Math.min(widest, Math.min(72, area.height() / 5));
        Stack first = stack(0, 0, end, widest);
        Stack last = stack(mlp.layers(), 0, 1.15 * end, widest);
        spacing = (area.width() - (first.box.width() + last.box.width()) / 2) / mlp.layers();
        for (int column = 0; column <= mlp.layers(); column++) {
            double side = column == mlp.layers() ? 1.15 * end : column == 0 ? end : 0.85 * end;
            stacks.add(stack(column, area.x() + first.box.width() / 2 + column * spacing, side, widest));
        }
    }

    private static double nameRoom(Trainee trainee, int column, double most) {
        int units = trainee.mlp().widths().get(column);
        double widest = IntStream.range(0, units > 24 ? 0 : units)
                .mapToDouble(unit -> Type.BODY.width(trainee.nameOf(column, unit)))
                .max()
                .orElse(0);
        return 24 + Math.min(widest, most);
    }

    private Stack stack(int column, double centerX, double largest, double widest) {
        int units = mlp.widths().get(column);
        double pitch = Math.min(area.height() / units, units <= 4 ? 1.8 * largest : 1.25 * largest);
        double side = Math.floor(Math.min(largest, pitch - (pitch > 30 ? 4 : 2)));
        double brickPitch = Math.min(area.height() / (units + 1), (largest + MORTAR) / 2);
        double brick = Math.floor(Math.min(2 * brickPitch - MORTAR, (widest - MORTAR) / 2));
        boolean suits = column > 0
                && column < mlp.layers()
                && units <= MOST_STAGGERED
                && (units >= FEWEST_STAGGERED || side < SMALLEST_UNFOLDED);
        if (suits && side < SMALLEST_SINGLE && brick > Math.max(side, SMALLEST_UNFOLDED)) {
            return new Stack(
                    Box.around(centerX, area.centerY(), 2 * brick + MORTAR, (units - 1) * brickPitch + brick),
                    units,
                    brick,
                    brickPitch,
                    Packing.STAGGERED);
        }
        if (side >= Math.min(SMALLEST_UNFOLDED, Math.floor(largest))) {
            return new Stack(
                    Box.around(centerX, area.centerY(), side, (units - 1) * pitch + side),
                    units,
                    side,
                    pitch,
                    Packing.SINGLE);
        }
        int files = column == 0 && picture
                ? (int) Math.sqrt(units)
                : IntStream.rangeClosed(1, units)
                        .boxed()
                        .max(Comparator.comparingDouble(count -> foldedPitch(units, count, widest)))
                        .orElseThrow();
        int rows = Math.ceilDiv(units, files);
        pitch = Math.max(1, foldedPitch(units, files, widest));
        return new Stack(
                Box.around(centerX, area.centerY(), files * pitch, rows * pitch),
                rows,
                Math.max(1, pitch - 1),
                pitch,
                Packing.FOLDED);
    }

    private double foldedPitch(int units, int files, double widest) {
        return Math.floor(Math.min(28, Math.min(widest / files, area.height() / Math.ceil((double) units / files))));
    }

    Box area() {
        return area;
    }

    /** The distance between the middles of neighbouring columns. */
    double spacing() {
        return spacing;
    }

    Box column(int column) {
        return stacks.get(column).box;
    }

    boolean isFolded(int column) {
        return stacks.get(column).packing == Packing.FOLDED;
    }

    public Box unit(int column, int unit) {
        Stack stack = stacks.get(column);
        // A picture's pixels come row by row.
        boolean across = column == 0 && picture && isFolded(column);
        int file = across ? unit % stack.rows : unit / stack.rows;
        int row = across ? unit / stack.rows : unit % stack.rows;
        return new Box(
                Math.floor(stack.box.x())
                        + (stack.packing == Packing.STAGGERED ? unit % 2 * (stack.side + MORTAR) : file * stack.pitch),
                Math.floor(stack.box.y() + row * stack.pitch),
                stack.side,
                stack.side);
    }

    /** Whether a layer's weights are the cells of a matrix, and not lines. */
    boolean isMatrix(int layer) {
        return isFolded(layer) || isFolded(layer + 1);
    }

    /** A row for each unit that receives, and a column for each that sends. */
    Box matrix(int layer) {
        double left = column(layer).right();
        double gap = column(layer + 1).x() - left;
        double width = Math.max(2, Math.min(gap * 0.7, 16.0 * mlp.widths().get(layer)));
        double cell = Math.max(width / mlp.widths().get(layer), 8);
        double height = Math.min(area.height(), cell * mlp.widths().get(layer + 1));
        return new Box(
                Math.floor(left + (gap - width) / 2),
                Math.floor(area.centerY() - height / 2),
                Math.floor(width),
                Math.floor(height));
    }

    /** A weight's line or cell, or the unit that a bias belongs to. */
    public Shape shape(Link link) {
        Box to = unit(link.layer() + 1, link.to());
        if (link.isBias()) return to.rounded(Math.min(6, to.width() / 7));
        if (isMatrix(link.layer())) {
            Box matrix = matrix(link.layer());
            double width = matrix.width() / mlp.widths().get(link.layer());
            double height = matrix.height() / mlp.widths().get(link.layer() + 1);
            return new Box(matrix.x() + link.from() * width, matrix.y() + link.to() * height, width, height).shape();
        }
        return wire(link).shape();
    }

    Wire wire(Link link) {
        Box from = unit(link.layer(), link.from());
        Box to = unit(link.layer() + 1, link.to());
        return new Wire(
                Math.floor(column(link.layer()).right()),
                from.centerY(),
                Math.floor(column(link.layer() + 1).x()),
                to.centerY());
    }

    List<Link> lines(int layer) {
        int senders = mlp.widths().get(layer);
        return IntStream.range(0, isMatrix(layer) ? 0 : senders * mlp.widths().get(layer + 1))
                .mapToObj(i -> new Link(layer, i / senders, i % senders))
                .toList();
    }

    List<Stepper> steppers() {
        List<Stepper> steppers = new ArrayList<>();
        double apart = Math.min(spacing / 2 - 12, Type.HINT.width(title(1)) / 2 + 16);
        for (int column = 1; column < mlp.layers() && spacing > 66; column++) {
            for (int change : new int[] {-1, 1}) {
                steppers.add(new Stepper(
                        column, change, Box.around(column(column).centerX() + change * apart, area.y() - 14, 18, 18)));
            }
        }
        return steppers;
    }

    String title(int column) {
        int units = mlp.widths().get(column);
        if (column == 0) return Text.of("inside.input");
        if (column == mlp.layers()) return Text.of("inside.output");
        return spacing > 125 ? Text.of(units == 1 ? "inside.oneUnit" : "inside.units", units) : Numbers.count(units);
    }

    public Optional<Stepper> stepperAt(double x, double y) {
        return steppers().stream().filter(stepper -> stepper.box.contains(x, y)).findFirst();
    }

    /** The weight at a point, or the bias of the unit there. A feature has no bias, and counts as one of layer −1. */
    public Optional<Link> linkAt(double x, double y) {
        for (int column = 0; column <= mlp.layers(); column++) {
            for (int unit = 0;
                    column(column).inset(-2).contains(x, y)
                            && unit < mlp.widths().get(column);
                    unit++) {
                if (unit(column, unit).inset(-0.5).contains(x, y))
                    return Optional.of(new Link(column - 1, unit, Link.BIAS));
            }
        }
        for (int layer = 0; layer < mlp.layers(); layer++) {
            if (x < column(layer).right() || x > column(layer + 1).x()) continue;
            if (!isMatrix(layer)) {
                return lines(layer).stream()
                        .min(Comparator.comparingDouble(link -> distance(link, x, y)))
                        .filter(link -> distance(link, x, y) < REACH);
            }
            Box matrix = matrix(layer);
            if (!matrix.contains(x, y)) break;
            int to = (int) ((y - matrix.y()) / matrix.height() * mlp.widths().get(layer + 1));
            int from = (int) ((x - matrix.x()) / matrix.width() * mlp.widths().get(layer));
            return Optional.of(new Link(layer, to, from).within(mlp));
        }
        return Optional.empty();
    }

    private double distance(Link link, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        double[] last = new double[6];
        double[] next = new double[6];
        for (PathIterator part = shape(link).getPathIterator(null, 0.5); !part.isDone(); part.next()) {
            if (part.currentSegment(next) == PathIterator.SEG_LINETO) {
                least = Math.min(least, Line2D.ptSegDist(last[0], last[1], next[0], next[1], x, y));
            }
            System.arraycopy(next, 0, last, 0, 2);
        }
        return least;
    }
}
