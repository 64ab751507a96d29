package downhill.figure.backprop;

import downhill.backprop.Circuit;
import downhill.backprop.Passes;
import downhill.backprop.Walk;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Type;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The wires, the cards, and on each wire that has been gone back along, its local derivative. */
record GraphPainter(Passes passes, Walk walk, GraphLayout layout, GraphCamera camera) {
    private static final Type LOCAL = new Type(14, true);

    void draw(Drawing drawing) {
        Circuit circuit = passes.circuit();
        Box seen = camera.seen().inset(-20);
        List<Integer> wires = IntStream.range(0, circuit.wires().size())
                .filter(wire -> layout.card(circuit.wires().get(wire).from()).x() < seen.right()
                        && layout.card(circuit.wires().get(wire).to()).x() > seen.x())
                .boxed()
                .toList();
        wires.stream()
                .sorted(Comparator.comparing(this::isActive).thenComparing(walk::hasCrossed))
                .forEach(wire -> drawWire(drawing, wire));
        for (int node = 0; node < circuit.size(); node++) {
            Box card = layout.card(node);
            if (card.overlap(seen) > 0)
                new NodeCard(passes, walk, node).draw(drawing, camera.show(card), camera.scale());
        }
        if (camera.scale() >= NodeCard.SMALLEST_LETTERED) drawLocals(drawing, wires);
        if (!camera.showsAll()) drawOverview(drawing);
    }

    private boolean isActive(int wire) {
        return walk.wire() == wire
                || (walk.phase() == Walk.Phase.FORWARD
                        && passes.circuit().wires().get(wire).to() == walk.node());
    }

    private void drawWire(Drawing drawing, int index) {
        Theme theme = drawing.theme();
        Circuit.Wire wire = passes.circuit().wires().get(index);
        boolean back = walk.hasCrossed(index);
        Color color = isActive(index)
                ? theme.accent()
                : back
                        ? NodeCard.ink(theme, passes.share(index))
                        : walk.hasValue(wire.to()) ? theme.muted() : theme.border();
        double width = isActive(index) ? 4 : back ? 2.4 : 1.6;
        Shape path = layout.path(wire);
        drawing.stroke(camera.show(path), color, Math.max(1, width * camera.scale()));

        double[] tip = new double[6];
        path.getPathIterator(null).currentSegment(tip);
        Point2D point = back
                ? new Point2D.Double(tip[0], tip[1])
                : layout.lastBend(wire).getP2();
        double length = (back ? 1 : -1) * (6 + 1.5 * width);
        Polyline head = new Polyline();
        head.to(point.getX(), point.getY());
        head.to(point.getX() + length, point.getY() - length / 2);
        head.to(point.getX() + length, point.getY() + length / 2);
        drawing.fill(camera.show(head.path()), color);
    }

    /** The newest first, so that where labels would collide it is an older one that gives way. */
    private void drawLocals(Drawing drawing, List<Integer> wires) {
        Theme theme = drawing.theme();
        List<Box> taken = new ArrayList<>();
        for (int wire : wires.stream()
                .filter(walk::hasCrossed)
                .sorted(Comparator.reverseOrder())
                .toList()) {
            String text = "×" + NodeCard.number(passes.local(wire));
            Rectangle2D bend =
                    layout.lastBend(passes.circuit().wires().get(wire)).getBounds2D();
            // Above a level wire, which it would otherwise hide.
            double y = bend.getCenterY() - (bend.getHeight() < 24 ? 15 : 0);
            Box pill = Box.around(bend.getCenterX(), y, Math.min(bend.getWidth() - 4, LOCAL.width(text) + 8), 19);
            if (taken.stream().anyMatch(other -> other.overlap(pill) > 0)) continue;
            taken.add(pill);
            boolean active = isActive(wire);
            Box shown = camera.show(pill);
            drawing.fill(shown.rounded(6 * camera.scale()), active ? theme.accent() : theme.stage());
            NodeCard.centred(drawing, text, shown.inset(2), LOCAL, camera.scale(), active ? Color.WHITE : theme.text());
        }
    }

    /** The whole graph in a corner, with a frame around what is seen. */
    private void drawOverview(Drawing drawing) {
        Theme theme = drawing.theme();
        Box frame = new Box(camera.window().right() - 170, camera.window().bottom() - 64, 170, 64);
        GraphCamera small = camera.overview(frame.inset(5));
        drawing.fill(frame.rounded(6), theme.panel());
        drawing.clipped(frame.inset(2), () -> {
            drawing.fill(small.show(camera.seen()).shape(), theme.selection());
            for (int node = 0; node < passes.circuit().size(); node++) {
                drawing.fill(
                        small.show(layout.card(node)).shape(),
                        node == walk.node() ? theme.accent() : Theme.faded(theme.muted(), 0.5));
            }
            drawing.stroke(small.show(camera.seen()).shape(), theme.accent(), 1.5);
        });
        drawing.stroke(frame.rounded(6), theme.border(), 1);
    }
}
