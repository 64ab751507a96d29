package downhill.surface;

import downhill.setting.Span;

/** A rectangle of the plane. */
public record Region(Span x, Span y) {
    public boolean contains(Position position) {
        return x.contains(position.x()) && y.contains(position.y());
    }

    /** The longer side. */
    public double size() {
        return Math.max(x.length(), y.length());
    }

    /** The point at these shares of the width and the height. */
    public Position at(double across, double up) {
        return new Position(x.at(across), y.at(up));
    }

    /** The distance between two points when the region is taken as a square of side 1. */
    public double distance(Position a, Position b) {
        double across = (a.x() - b.x()) / x.length(), up = (a.y() - b.y()) / y.length();
        return Math.sqrt(across * across + up * up);
    }
}
