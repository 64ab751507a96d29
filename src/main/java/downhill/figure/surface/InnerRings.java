package downhill.figure.surface;

import downhill.analysis.CriticalPoint;
import downhill.figure.Drawing;
import downhill.figure.Polyline;
import downhill.surface.Landscape;
import downhill.surface.Position;
import downhill.surface.Region;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One more contour inside each shallow well. The levels are spaced for the deepest well, so a higher one would
 * otherwise look flat at its bottom.
 */
record InnerRings(List<Ring> rings) {
    record Ring(double level, List<Position> outline) {}

    private static final int SPOKES = 48;
    private static final int HALVINGS = 12;

    /** As a share of the view. A well that is any wider at this level is not closed. */
    private static final double WIDEST = 0.1;

    static InnerRings of(List<CriticalPoint> minima, Landscape landscape, Region shown, Bands bands) {
        return new InnerRings(minima.stream()
                .flatMap(minimum -> level(minimum.loss(), bands).stream()
                        .boxed()
                        .flatMap(level -> around(minimum.point(), level, landscape, shown).stream()))
                .toList());
    }

    /** A quarter of the way up to the first level that is well clear of the bottom. The lowest wells need none. */
    private static OptionalDouble level(double bottom, Bands bands) {
        int clear = (int) Math.ceil(bands.share(bottom) * Bands.COUNT + 0.5);
        return clear <= 2 || clear >= Bands.COUNT
                ? OptionalDouble.empty()
                : OptionalDouble.of(bottom + (bands.level(clear) - bottom) / 4);
    }

    /** Bisects along spokes from the bottom, all at once. */
    private static Optional<Ring> around(Position bottom, double level, Landscape landscape, Region shown) {
        double[] reach = new double[SPOKES];
        for (int halving = 1; halving <= HALVINGS; halving++) {
            double stride = Math.scalb(WIDEST, -halving);
            double[] heights = landscape.heights(tips(bottom, shown, spoke -> reach[spoke] + stride));
            for (int spoke = 0; spoke < SPOKES; spoke++) reach[spoke] += heights[spoke] < level ? stride : 0;
        }
        DoubleSummaryStatistics lengths = Arrays.stream(reach).summaryStatistics();
        // Spokes miss the bends of a long, thin ring.
        return lengths.getMax() < 0.99 * WIDEST && lengths.getMax() < 4 * lengths.getMin()
                ? Optional.of(new Ring(level, tips(bottom, shown, spoke -> reach[spoke])))
                : Optional.empty();
    }

    private static List<Position> tips(Position centre, Region shown, IntToDoubleFunction reach) {
        return IntStream.range(0, SPOKES)
                .mapToObj(spoke -> centre.plus(
                        reach.applyAsDouble(spoke),
                        new Position(
                                shown.x().length() * Math.cos(2 * Math.PI * spoke / SPOKES),
                                shown.y().length() * Math.sin(2 * Math.PI * spoke / SPOKES))))
                .toList();
    }

    void draw(Drawing drawing, Projection projection) {
        for (Ring ring : rings) {
            Polyline line = new Polyline();
            for (int spoke = 0; spoke <= SPOKES; spoke++) {
                Position at = ring.outline.get(spoke % SPOKES);
                line.to(projection.shows(at, ring.level) ? projection.x(at) : Double.NaN, projection.y(at, ring.level));
            }
            drawing.stroke(line.path(), drawing.theme().isoline(), 1);
        }
    }
}
