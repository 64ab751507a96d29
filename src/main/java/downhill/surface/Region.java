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

    /** The x and the y of evenly spaced points, edges included, row by row from the lowest. */
    public double[][] lattice(int columns, int rows) {
        double[][] points = new double[2][columns * rows];
        for (int i = 0; i < columns * rows; i++) {
            int row = i / columns;
            points[0][i] = x.at(i % columns / (columns - 1.0));
            points[1][i] = y.at(row / (rows - 1.0));
        }
        return points;
    }
}
