package downhill.figure.backprop;

import downhill.backprop.Circuit;
import downhill.figure.Box;
import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Places a graph in columns, each node as late as its users allow. A value that skips columns has a lane through each,
 * so that no wire runs under a card.
 */
final class GraphLayout {
    private static final double COLUMN_GAP = 62;

    private static final double LANE_HEIGHT = 8;
    private static final int SWEEPS = 9;

    /** A card or a lane. */
    private static final class Slot {
        final double height;
        final List<Slot> before = new ArrayList<>();
        final List<Slot> after = new ArrayList<>();
        double y;

        Slot(double height) {
            this.height = height;
        }
    }

    private final Circuit circuit;
    private final int[] columnOf;
    private final List<List<Slot>> columns = new ArrayList<>();

    /** For each node, its card and then its lanes. */
    private final List<List<Slot>> tracks = new ArrayList<>();

    private final double[] lefts;
    private final double[] widths;
    private final double rowGap;
    private final Box extent;

    GraphLayout(Circuit circuit) {
        this.circuit = circuit;
        int[] depth = new int[circuit.size()];
        circuit.wires().forEach(wire -> depth[wire.from()] = Math.max(depth[wire.from()], depth[wire.to()] + 1));
        int deepest = Arrays.stream(depth).max().orElse(0);
        columnOf = Arrays.stream(depth).map(each -> deepest - each).toArray();
        for (int column = 0; column <= deepest; column++) columns.add(new ArrayList<>());
        widths = new double[columns.size()];
        for (int node = 0; node < circuit.size(); node++) {
            widths[columnOf[node]] = Math.max(widths[columnOf[node]], NodeCard.width(circuit, node));
            tracks.add(new ArrayList<>(List.of(slot(columnOf[node], NodeCard.height(circuit, node)))));
            for (int source : circuit.gates().get(node).sources()) connect(source, node);
        }
        lefts = new double[columns.size()];
        for (int column = 1; column <= deepest; column++)
            lefts[column] = lefts[column - 1] + widths[column - 1] + COLUMN_GAP;
        // A low graph that is seen whole has height to spare.
        rowGap = lefts[deepest] > 1000
                ? 12
                : Math.clamp(
                        columns.stream()
                                .mapToDouble(column -> (0.45 * lefts[deepest]
                                                + 60
                                                - column.stream()
                                                        .mapToDouble(slot -> slot.height)
                                                        .sum())
                                        / column.size())
                                .min()
                                .orElse(0),
                        10,
                        44);
        columns.forEach(this::pack);
        for (int sweep = 0; sweep < SWEEPS; sweep++) sweep(sweep % 2 == 0);
        List<Slot> all = columns.stream().flatMap(List::stream).toList();
        double top =
                all.stream().mapToDouble(slot -> slot.y - slot.height / 2).min().orElse(0);
        double bottom =
                all.stream().mapToDouble(slot -> slot.y + slot.height / 2).max().orElse(0);
        extent = new Box(0, top, lefts[deepest] + widths[deepest], bottom - top).inset(-4);
    }

    private Slot slot(int column, double height) {
        Slot slot = new Slot(height);
        columns.get(column).add(slot);
        return slot;
    }

    private void connect(int source, int node) {
        List<Slot> track = tracks.get(source);
        while (columnOf[source] + track.size() < columnOf[node]) {
            Slot lane = slot(columnOf[source] + track.size(), LANE_HEIGHT);
            // What starts at the top passes above the cards in its way.
            if (columns.get(columnOf[source]).indexOf(track.getFirst()) == 0)
                Collections.rotate(columns.get(columnOf[source] + track.size()), 1);
            link(track.getLast(), lane);
            track.add(lane);
        }
        link(track.getLast(), tracks.get(node).getFirst());
    }

    private static void link(Slot from, Slot to) {
        from.after.add(to);
        to.before.add(from);
    }

    /** Moves each slot level with its neighbours on one side, which also undoes most crossings. */
    private void sweep(boolean leftwards) {
        for (int i = 0; i < columns.size(); i++) {
            List<Slot> column = columns.get(leftwards ? columns.size() - 1 - i : i);
            for (Slot slot : column) {
                slot.y = (leftwards ? slot.after : slot.before)
                        .stream().mapToDouble(other -> other.y).average().orElse(slot.y);
            }
            column.sort(Comparator.comparingDouble(slot -> slot.y));
            pack(column);
        }
    }

    /** Parts slots that overlap by the least movement: neighbours that collide move on as one block. */
    private void pack(List<Slot> column) {
        record Block(int count, double shift) {}
        double[] stacked = new double[column.size()];
        Deque<Block> blocks = new ArrayDeque<>();
        for (int i = 0; i < column.size(); i++) {
            if (i > 0) stacked[i] = stacked[i - 1] + (column.get(i - 1).height + column.get(i).height) / 2 + rowGap;
            Block block = new Block(1, column.get(i).y - stacked[i]);
            while (!blocks.isEmpty() && blocks.getLast().shift > block.shift) {
                Block above = blocks.removeLast();
                int count = above.count + block.count;
                block = new Block(count, (above.count * above.shift + block.count * block.shift) / count);
            }
            blocks.addLast(block);
        }
        int i = 0;
        for (Block block : blocks) {
            for (int end = i + block.count; i < end; i++) column.get(i).y = stacked[i] + block.shift;
        }
    }

    Box extent() {
        return extent;
    }

    Box card(int node) {
        Slot slot = tracks.get(node).getFirst();
        return new Box(lefts[columnOf[node]], slot.y - slot.height / 2, widths[columnOf[node]], slot.height);
    }

    Shape path(Circuit.Wire wire) {
        Path2D path = new Path2D.Double();
        int first = columnOf[wire.from()];
        for (int column = first; column < columnOf[wire.to()] - 1; column++) {
            List<Slot> track = tracks.get(wire.from());
            path.append(bend(column, track.get(column - first).y, track.get(column - first + 1).y), true);
        }
        path.append(lastBend(wire), true);
        return path;
    }

    /** The part of a wire that it shares with no other. */
    CubicCurve2D lastBend(Circuit.Wire wire) {
        List<Integer> sources = circuit.gates().get(wire.to()).sources();
        double from = approach(wire.from(), wire.to());
        // Wires enter a card in the order in which they come, so that they do not cross at its door.
        long above = IntStream.range(0, sources.size())
                .filter(port -> approach(sources.get(port), wire.to()) < from
                        || (sources.get(port) == wire.from() && port < wire.port()))
                .count();
        Box card = card(wire.to());
        double door = card.y() + card.height() * ((double) above + 0.5) / sources.size();
        boolean twin =
                Collections.frequency(sources, wire.from()) > 1 && columnOf[wire.to()] - columnOf[wire.from()] == 1;
        return bend(columnOf[wire.to()] - 1, from + (twin ? (door - card.centerY()) / 2 : 0), door);
    }

    private double approach(int source, int node) {
        return tracks.get(source).get(columnOf[node] - 1 - columnOf[source]).y;
    }

    private CubicCurve2D bend(int column, double fromY, double toY) {
        double right = lefts[column + 1];
        double middle = right - COLUMN_GAP / 2;
        return new CubicCurve2D.Double(right - COLUMN_GAP, fromY, middle, fromY, middle, toY, right, toY);
    }
}
