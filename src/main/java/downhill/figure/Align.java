package downhill.figure;

/** Which part of a text stands at its x. */
public enum Align {
    LEFT,
    CENTER,
    RIGHT;

    /** Where a text of this width begins. */
    public double left(double x, double width) {
        return switch (this) {
            case LEFT -> x;
            case CENTER -> x - width / 2;
            case RIGHT -> x - width;
        };
    }
}
