package downhill.figure.surface;

import downhill.figure.Drawing;
import downhill.figure.Polyline;
import downhill.setting.Span;
import downhill.surface.Position;
import java.awt.Color;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A path over a surface as a projection shows it: cut off at the edge of the view, and split into seen and hidden. */
final class Route {
    /** Pixels between the points at which a long move is tested for being hidden. */
    private static final double PROBE_GAP = 5;

    final Polyline seen = new Polyline();
    final Polyline hidden = new Polyline();
    private final Projection projection;

    /** A zigzag crosses the same pixels thousands of times, and stroking them all would take seconds. */
    private final Set<Long> drawn = new HashSet<>();

    private @Nullable Polyline pen;
    private Position last;
    private double lastLoss;

    Route(Projection projection, Position start, double loss) {
        this.projection = projection;
        last = start;
        lastLoss = loss;
    }

    /** A straight line on the map, laid over the ground. */
    static Route draped(Projection projection, Position from, Position to) {
        Route route = new Route(projection, from, projection.ground(projection.held(from)));
        for (int i = 1; i <= 120; i++) {
            Position at = from.plus(i / 120.0, to.plus(-1, from));
            route.to(at, projection.ground(projection.held(at)), i == 120);
        }
        return route;
    }

    /** Unless it is the end, a point too near the last one to be seen is left out. */
    void to(Position next, double loss, boolean end) {
        Position move = next.plus(-1, last);
        Span inX = inside(projection.region().x(), last.x(), move.x()),
                inY = inside(projection.region().y(), last.y(), move.y());
        double enter = Math.max(0, Math.max(inX.low(), inY.low())),
                leave = Math.min(1, Math.min(inX.high(), inY.high()));
        if (enter > 0 || !(enter < leave)) pen = null;
        if (enter < leave) {
            double rise = loss - lastLoss;
            Position from = last.plus(enter, move), to = last.plus(leave, move);
            if (!add(from, lastLoss + enter * rise, to, lastLoss + leave * rise, end || enter > 0 || leave < 1)) return;
        }
        last = next;
        lastLoss = loss;
    }

    /** The shares of a move between which it is within a span. */
    private static Span inside(Span span, double from, double move) {
        if (move == 0) return new Span(0, span.contains(from) ? 1 : 0);
        double a = (span.low() - from) / move, b = (span.high() - from) / move;
        return new Span(Math.min(a, b), Math.max(a, b));
    }

    private boolean add(Position from, double fromLoss, Position to, double toLoss, boolean needed) {
        double x = projection.x(from), y = projection.y(from, fromLoss);
        double dx = projection.x(to) - x, dy = projection.y(to, toLoss) - y;
        double length = Math.abs(dx) + Math.abs(dy);
        if (length < 5 && !needed) return false;
        long a = cell(x, y), b = cell(x + dx, y + dy);
        if (!drawn.add(Math.min(a, b) * 0x9E3779B97F4A7C15L + Math.max(a, b)) && a != b) {
            pen = null;
            return true;
        }
        int probes = projection instanceof Terrain ? (int) (length / PROBE_GAP) + 1 : 1;
        for (int i = 0; i < probes; i++) {
            double share = (i + 0.5) / probes;
            Polyline wanted =
                    projection.hides(from.plus(share, to.plus(-1, from)), fromLoss + share * (toLoss - fromLoss))
                            ? hidden
                            : seen;
            if (wanted.equals(pen)) continue;
            if (pen != null && i > 0) pen.to(x + dx * i / probes, y + dy * i / probes);
            pen = wanted;
            wanted.to(Double.NaN, Double.NaN);
            wanted.to(x + dx * i / probes, y + dy * i / probes);
        }
        if (pen != null) pen.to(x + dx, y + dy);
        return true;
    }

    private static long cell(double x, double y) {
        return ((long) (x / 2.5) << 20) + (long) (y / 2.5);
    }

    /** A line on a casing of stage colour, and thin dashes where it is hidden. */
    void draw(Drawing drawing, Color color, double width) {
        drawing.stroke(hidden.path(), color, 1.5, 4);
        drawing.stroke(seen.path(), drawing.theme().stage(), width + 3);
        drawing.stroke(seen.path(), color, width);
    }
}
