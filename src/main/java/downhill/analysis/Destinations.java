package downhill.analysis;

import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import java.util.List;

/** The places in a view where a run can end: its critical points, the lowest first. */
public final class Destinations {
    /** In view, but at no critical point. */
    public static final int ELSEWHERE = -1;

    public static final int OUT_OF_VIEW = -2;
    public static final int DIVERGED = -3;

    /** Distances are shares of the view. */
    private static final double CLOSE = 0.02;

    private static final double WIDEST_VALLEY = 0.2;

    private final Region view;
    private final Region shown;
    private final List<CriticalPoint> points;
    private final double[] radii;

    /** A minimum's valley reaches to the nearest critical point of another type. */
    public Destinations(List<CriticalPoint> points, Surface surface, Region shown) {
        this.shown = shown;
        // Where the loss ignores y, so do distances.
        view = surface.isProfile() ? new Region(surface.view().x(), new Span(-1e300, 1e300)) : surface.view();
        this.points = points;
        radii = points.stream()
                .mapToDouble(point -> point.type() != CriticalPoint.Type.MINIMUM
                        ? CLOSE
                        : points.stream()
                                .filter(other -> other.type() != CriticalPoint.Type.MINIMUM)
                                .mapToDouble(other -> distance(other, point.point()))
                                .reduce(WIDEST_VALLEY, Math::min))
                .toArray();
    }

    /** The index of the critical point that a run at this position has reached, or one of the three constants. */
    public int of(Position position) {
        int valley = valleyOf(position);
        return valley < 0 || hasArrived(position, valley) ? valley : ELSEWHERE;
    }

    /** The same for a run that may still be on its way down. */
    public int valleyOf(Position position) {
        if (!Double.isFinite(position.x() + position.y())) return DIVERGED;
        int nearest = shown.contains(position) ? ELSEWHERE : OUT_OF_VIEW;
        double least = 1;
        for (int i = 0; i < radii.length; i++) {
            double share = distance(points.get(i), position) / radii[i];
            if (share < least) {
                least = share;
                nearest = i;
            }
        }
        return nearest;
    }

    /** Whether a run has come right up to its destination, and not just into its valley. */
    public boolean hasArrived(Position position, int destination) {
        return distance(points.get(destination), position) < CLOSE;
    }

    boolean isInValley(Position position, int destination) {
        return distance(points.get(destination), position) < radii[destination];
    }

    private double distance(CriticalPoint point, Position position) {
        double least = Double.POSITIVE_INFINITY;
        for (Position part : point.extent()) least = Math.min(least, view.distance(part, position));
        return least;
    }
}
