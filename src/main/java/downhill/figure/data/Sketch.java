package downhill.figure.data;

import downhill.data.Spread;
import java.awt.geom.Line2D;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Turns pen strokes into an image like those of the digits: stretched to the full height, centred, inked on a 32 × 32
 * grid and averaged over blocks of 4 × 4.
 */
public final class Sketch {
    public static final int MOST_STROKES = 40;
    public static final int LONGEST = 2000;

    static final int SIDE = 8;

    private static final int FINE = 32;
    private static final int BLOCK = FINE / SIDE;

    // Near the data's own pen and width, in fine cells.
    private static final double PEN_RADIUS = 2.9;
    private static final double WIDEST = 15;

    private Sketch() {}

    /** Each pixel's share of ink, row by row from the top. */
    static double[] pixels(List<List<Double>> strokes) {
        Spread across = coordinates(strokes, 0);
        Spread down = coordinates(strokes, 1);
        double width = across.greatest() - across.least();
        double height = down.greatest() - down.least();
        double yScale = (FINE - 2 * PEN_RADIUS) / Math.max(0.05, Math.max(height, width / 2));
        double xScale = Math.min(yScale, WIDEST / Math.max(width, 1e-9));
        DoubleUnaryOperator x = value -> FINE / 2.0 + (value - across.least() - width / 2) * xScale;
        DoubleUnaryOperator y = value -> FINE / 2.0 + (value - down.least() - height / 2) * yScale;
        BitSet inked = new BitSet();
        for (List<Double> stroke : strokes) {
            for (int i = 0; i + 1 < stroke.size(); i += 2) {
                int before = Math.max(0, i - 2);
                Line2D piece = new Line2D.Double(
                        x.applyAsDouble(stroke.get(before)), y.applyAsDouble(stroke.get(before + 1)),
                        x.applyAsDouble(stroke.get(i)), y.applyAsDouble(stroke.get(i + 1)));
                for (int cell = 0; cell < FINE * FINE; cell++) {
                    int row = cell / FINE;
                    if (piece.ptSegDist(cell % FINE + 0.5, row + 0.5) <= PEN_RADIUS) inked.set(cell);
                }
            }
        }
        double[] pixels = new double[SIDE * SIDE];
        inked.stream()
                .forEach(cell -> pixels[cell / FINE / BLOCK * SIDE + cell % FINE / BLOCK] += 1.0 / (BLOCK * BLOCK));
        return pixels;
    }

    private static Spread coordinates(List<List<Double>> strokes, int axis) {
        return Spread.of(strokes.stream()
                .flatMapToDouble(
                        stroke -> IntStream.range(0, stroke.size() / 2).mapToDouble(i -> stroke.get(2 * i + axis)))
                .toArray());
    }
}
