package downhill.figure;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts each label at the nearest spot that is clear of lines, markers and earlier labels. */
public final class Labeller {
    private static final double CELL = 6;
    private static final double HEIGHT = 23;
    private static final double[] GAPS = {13, 26, 44, 70, 100};
    private static final int DIRECTIONS = 16;

    private final Drawing drawing;
    private final Box bounds;
    private final int columns;
    private final boolean[] inked;
    private final List<Box> taken = new ArrayList<>();
    private final List<Runnable> leaders = new ArrayList<>();
    private final List<Runnable> labels = new ArrayList<>();

    /** Each label's spot in the last frame. It stays there until something gets in its way. */
    private final Map<String, Integer> lastSpots;

    public Labeller(Drawing drawing, Box bounds) {
        this.drawing = drawing;
        this.bounds = bounds;
        columns = (int) (bounds.width() / CELL) + 1;
        inked = new boolean[columns * ((int) (bounds.height() / CELL) + 1)];
        lastSpots = drawing.memory().remember(List.of(Labeller.class, bounds), HashMap::new);
    }

    /** Keeps labels off a marker or a text. */
    public void avoid(Box box) {
        taken.add(box);
    }

    /** Keeps labels off a line, where there is room to. */
    public void avoid(Shape line) {
        double[] point = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator part = line.getPathIterator(null, 1); !part.isDone(); part.next()) {
            if (part.currentSegment(point) == PathIterator.SEG_LINETO) {
                int dots = (int) Math.min(300, (Math.abs(point[0] - x) + Math.abs(point[1] - y)) / CELL) + 1;
                for (int i = 0; i <= dots; i++) ink(x + (point[0] - x) * i / dots, y + (point[1] - y) * i / dots);
            }
            x = point[0];
            y = point[1];
        }
    }

    /** A name in a pill, on a leader from the point. */
    public void pill(String text, double x, double y, Color color) {
        Box box = place(text, x, y, Type.LABEL.width(text) + 14, HEIGHT);
        lead(x, y, box, 0);
        labels.add(() -> {
            drawing.fill(box.rounded(6), drawing.theme().stage());
            drawing.stroke(box.rounded(6), drawing.theme().border(), 0.75);
            drawing.text(text, box.centerX(), box.centerY(), Type.LABEL, color, Align.CENTER);
        });
    }

    /** A name beside the point, on a faint wash that keeps it readable over dark ground and swarms. */
    public void caption(String text, double x, double y) {
        Box box = place(text, x, y, Type.LABEL.width(text) + 4, 16);
        lead(x, y, box, GAPS[0] + 8);
        labels.add(() -> {
            drawing.fill(box.inset(-1.5).rounded(5), Theme.faded(drawing.theme().stage(), 0.6));
            drawing.text(
                    text,
                    box.centerX(),
                    box.centerY(),
                    Type.LABEL,
                    drawing.theme().text(),
                    Align.CENTER);
        });
    }

    /** A line from the point to a label that is further off than this. */
    private void lead(double x, double y, Box label, double near) {
        double endX = Math.max(label.x(), Math.min(label.right(), x));
        double endY = Math.max(label.y(), Math.min(label.bottom(), y));
        double length = Math.hypot(endX - x, endY - y);
        if (length <= near) return;
        // A landmark is drawn before its leader, which must not cross it.
        double clear = Math.min(near, 9) / length;
        leaders.add(() -> drawing.line(
                x + clear * (endX - x),
                y + clear * (endY - y),
                endX,
                endY,
                drawing.theme().muted(),
                1));
    }

    /** Draws the leaders, then the markers that they start from, then the labels. */
    public void draw(Runnable markers) {
        leaders.forEach(Runnable::run);
        markers.run();
        labels.forEach(Runnable::run);
    }

    private Box place(String text, double x, double y, double width, double height) {
        String name = text + labels.size();
        int last = lastSpots.getOrDefault(name, -1);
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int spot = 0; spot < GAPS.length * DIRECTIONS; spot++) {
            double distance = GAPS[spot / DIRECTIONS] - (spot == last ? 32 : 0);
            double cost = distance < least ? distance + clutter(spot(spot, x, y, width, height)) : least;
            if (cost < least) {
                least = cost;
                best = spot;
            }
        }
        lastSpots.put(name, best);
        Box box = spot(best, x, y, width, height);
        taken.add(box);
        return box;
    }

    private static Box spot(int spot, double x, double y, double width, double height) {
        double angle = -2 * Math.PI * spot / DIRECTIONS;
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double gap = GAPS[spot / DIRECTIONS];
        double toEdge = 1 / Math.max(Math.abs(cos), Math.abs(sin));
        return Box.around(x + cos * (gap + toEdge * width / 2), y + sin * (gap + toEdge * height / 2), width, height);
    }

    private double clutter(Box box) {
        double cost = 4 * (box.width() * box.height() - box.overlap(bounds.inset(3)));
        for (Box other : taken) cost += 2 * box.inset(-2).overlap(other);
        for (double y = box.y() - 2; y < box.bottom() + CELL; y += CELL) {
            for (double x = box.x() - 2; x < box.right() + CELL; x += CELL) {
                if (bounds.contains(x, y) && inked[cell(x, y)]) cost += 12;
            }
        }
        return cost;
    }

    private void ink(double x, double y) {
        if (bounds.contains(x, y)) inked[cell(x, y)] = true;
    }

    private int cell(double x, double y) {
        int row = (int) ((y - bounds.y()) / CELL);
        return row * columns + (int) ((x - bounds.x()) / CELL);
    }
}
