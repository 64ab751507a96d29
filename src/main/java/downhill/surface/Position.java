package downhill.surface;

import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Mapped;
import downhill.setting.Real;
import java.util.List;

/** A point in the plane of two parameters. */
public record Position(double x, double y) {
    public static final Kind<Position> KIND = new Mapped<>(
            new ListOf<>(Real.ANY, 2, 2),
            pair -> new Position(pair.get(0), pair.get(1)),
            position -> List.of(position.x, position.y));

    public static Position of(double[] theta) {
        return new Position(theta[0], theta[1]);
    }

    public double[] toArray() {
        return new double[] {x, y};
    }

    /** This point, moved by a multiple of a vector. */
    public Position plus(double factor, Position vector) {
        return new Position(x + factor * vector.x, y + factor * vector.y);
    }
}
