package downhill.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Java2D is the reference for the strokes and fills that are painted without it. */
class ImageDrawingTest {
    private static final int SIDE = 120;
    private static final Box CLIP = new Box(4, 6, 50, 48);
    private static final Color INK = new Color(0, 0, 0, 200);

    private static void assertAlike(Consumer<Drawing> ours, Consumer<Graphics2D> theirs) {
        Raster actual = Raster.of(
                (drawing, _) -> drawing.clipped(CLIP, () -> ours.accept(drawing)), SIDE, SIDE, 2, Theme.LIGHT);
        Raster expected = Raster.of((_, _) -> {}, SIDE, SIDE, 2, Theme.LIGHT);
        Graphics2D graphics = expected.image().createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(2, 2);
        graphics.setClip(CLIP.shape());
        graphics.setColor(INK);
        theirs.accept(graphics);
        IntSummaryStatistics gaps = IntStream.range(0, SIDE * SIDE)
                .map(i -> Math.abs((actual.pixels()[i] & 255) - (expected.pixels()[i] & 255)))
                .summaryStatistics();
        // Only an edge may differ, and by less than half of the ink: most where two edges meet in one pixel.
        assertThat(gaps.getMax()).isLessThanOrEqualTo(100);
        assertThat(gaps.getAverage()).isLessThan(1);
    }

    @Property(tries = 200, seed = "1")
    void aStrokeCoversWhatJava2dCovers(@ForAll long seed) {
        Random random = new Random(seed);
        Polyline line = new Polyline();
        for (int i = 0; i < 5; i++) line.to(100 * random.nextDouble() - 20, 100 * random.nextDouble() - 20);
        if (random.nextBoolean()) line.path().closePath();
        // Java2D leaves a hole in a circle that is narrower than its line.
        Shape shape = random.nextInt(4) == 0 ? Marker.circle(30, 30, 4 + 30 * random.nextDouble()) : line.path();
        float width = 0.5f + 6 * random.nextFloat();
        assertAlike(drawing -> drawing.stroke(shape, INK, width), graphics -> {
            graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(shape);
        });
    }

    @Property(tries = 200, seed = "1")
    void aFillCoversWhatJava2dCovers(@ForAll long seed) {
        Random random = new Random(seed);
        Box box = Box.around(
                80 * random.nextDouble() - 10,
                80 * random.nextDouble() - 10,
                50 * random.nextDouble(),
                50 * random.nextDouble());
        Shape shape = List.of(
                        box.shape(),
                        box.rounded(random.nextDouble() * box.square().width() / 2),
                        Marker.circle(box.x(), box.y(), box.width() / 2))
                .get(random.nextInt(3));
        assertAlike(drawing -> drawing.fill(shape, INK), graphics -> graphics.fill(shape));
    }

    @Test
    void whatIsFarOffOrNotANumberPaintsNothing() {
        Figure nothing = (drawing, _) -> {
            for (double far : new double[] {1e12, -1e12, Double.NaN, Double.POSITIVE_INFINITY}) {
                drawing.line(far, 0, far, 9, INK, 3);
                drawing.line(0, far, 9, far, INK, 3);
                drawing.fill(Marker.circle(far, 5, 4), INK);
                drawing.fill(Marker.circle(5, far, 4), INK);
            }
        };
        assertThat(Raster.of(nothing, 20, 20, 1, Theme.LIGHT).pixels())
                .containsOnly(Theme.LIGHT.stage().getRGB());
    }
}
