package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Labeller;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import java.util.Optional;

/** Places points of a surface on the drawing, so that one painter of trails serves the map, the terrain and a curve. */
interface Projection {
    Box box();

    Region region();

    double x(Position at);

    double y(Position at, double loss);

    /** The loss at which the ground is drawn here, which costs next to nothing. */
    double ground(Position at);

    /** The point of the ground under a point of the drawing. */
    Optional<Position> pick(double x, double y);

    /** Whether nearer ground is in the way. */
    default boolean hides(Position at, double loss) {
        return false;
    }

    default boolean shows(Position at, double loss) {
        return region().contains(at) && !hides(at, loss);
    }

    /** Tells the labeller what of this view must not be covered. */
    default void keepClear(Labeller labeller) {}

    default double y(Position at) {
        return y(at, ground(at));
    }

    /** The nearest point that is in view. */
    default Position held(Position at) {
        Span x = region().x(), y = region().y();
        return new Position(
                Math.max(x.low(), Math.min(x.high(), at.x())), Math.max(y.low(), Math.min(y.high(), at.y())));
    }
}
