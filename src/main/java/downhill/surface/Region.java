package downhill.surface;

/** A rectangle of the plane. */
public record Region(Span x, Span y) {
    public boolean contains(Position position) {
        return x.contains(position.x()) && y.contains(position.y());
    }

    /** The longer side. */
    public double size() {
        return Math.max(x.length(), y.length());
    }
}
