package downhill.figure.surface;

import downhill.analysis.Swarm;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.surface.Position;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A swarm's runs as dots. They are set into pixels directly, which is many times faster than filling shapes. */
final class SwarmDots {
    private static final double RADIUS = 3.2;

    private SwarmDots() {}

    static void draw(Drawing drawing, Projection projection, Swarm swarm, Moment moment) {
        Box box = projection.box();
        double density = drawing.density();
        // Runs that have gathered would paint the same pixels hundreds of times.
        Set<Long> taken = new HashSet<>();
        List<Position> dots = IntStream.range(0, swarm.size())
                .mapToObj(run -> swarm.position(run, moment.snapshot().step()))
                .filter(at -> projection.shows(at, projection.ground(at)))
                .map(at -> new Position(projection.x(at) * density, projection.y(at) * density))
                .filter(dot -> box.contains(dot.x() / density, dot.y() / density)
                        && taken.add(((long) dot.x() << 32) + (long) dot.y()))
                .toList();
        if (dots.isEmpty()) return;
        DoubleSummaryStatistics across = dots.stream().mapToDouble(Position::x).summaryStatistics();
        DoubleSummaryStatistics down = dots.stream().mapToDouble(Position::y).summaryStatistics();
        double margin = (RADIUS + 3) * density;
        Position corner = new Position(Math.floor(across.getMin() - margin), Math.floor(down.getMin() - margin));
        Raster raster =
                new Raster((int) (across.getMax() + margin - corner.x()), (int) (down.getMax() + margin - corner.y()));
        int casing = drawing.theme().stage().getRGB(),
                colour = drawing.theme().runner(moment.selectedLane()).getRGB();
        dots.forEach(dot -> disc(raster, dot.plus(-1, corner), (RADIUS + 1.2) * density, casing));
        dots.forEach(dot -> disc(raster, dot.plus(-1, corner), RADIUS * density, colour));
        drawing.image(
                raster,
                new Box(
                        corner.x() / density,
                        corner.y() / density,
                        raster.width() / density,
                        raster.height() / density));
    }

    private static void disc(Raster raster, Position centre, double radius, int colour) {
        int[] pixels = raster.pixels();
        int right = Math.min(raster.width() - 1, (int) (centre.x() + radius)),
                bottom = Math.min(raster.height() - 1, (int) (centre.y() + radius));
        for (int y = Math.max(0, (int) (centre.y() - radius)); y <= bottom; y++) {
            for (int x = Math.max(0, (int) (centre.x() - radius)); x <= right; x++) {
                int i = y * raster.width() + x;
                if (pixels[i] == colour) continue;
                double dx = x + 0.5 - centre.x(), dy = y + 0.5 - centre.y();
                int cover = (int) (256 * (radius + 0.5 - Math.sqrt(dx * dx + dy * dy)));
                if (cover > 0) pixels[i] = cover >= 256 ? colour : Raster.mixed(pixels[i], colour, cover);
            }
        }
    }
}
