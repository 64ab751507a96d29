package downhill.analysis;

import downhill.optimizer.Hessian;
import downhill.surface.Position;
import java.util.List;

/**
 * A place where the ground is level.
 *
 * @param axes the Hessian's eigen-directions, the least curvature first
 * @param extent the point itself, or closely spaced points along a curve of critical points
 */
public record CriticalPoint(Position point, double loss, List<Hessian.Axis> axes, Type type, List<Position> extent) {
    public enum Type {
        MINIMUM,
        SADDLE,
        MAXIMUM,
        /** The Hessian cannot tell. */
        DEGENERATE
    }

    public double sharpness() {
        return axes.get(1).curvature();
    }

    public boolean isCurve() {
        return extent.size() > 1;
    }
}
