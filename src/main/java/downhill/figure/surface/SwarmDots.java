package downhill.figure.surface;

import downhill.analysis.Swarm;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.surface.Position;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A swarm's runs as dots. They are set into pixels directly, which is many times faster than filling shapes. */
final class SwarmDots {
    private static final double RADIUS = 3.2;

    private SwarmDots() {}

    static void draw(Drawing drawing, Projection projection, Swarm swarm, Moment moment) {
        Box box = projection.box();
        double density = drawing.density();
        Raster raster =
                drawing.memory().remember(List.of(SwarmDots.class, box, density), () -> Raster.covering(box, density));
        Arrays.fill(raster.pixels(), 0);
        List<Position> dots = IntStream.range(0, swarm.size())
                .mapToObj(run -> swarm.position(run, moment.snapshot().step()))
                .filter(at -> projection.region().contains(at) && !projection.hides(at, projection.ground(at)))
                .map(at -> new Position((projection.x(at) - box.x()) * density, (projection.y(at) - box.y()) * density))
                .toList();
        int casing = drawing.theme().stage().getRGB(),
                colour = drawing.theme().runner(moment.selectedLane()).getRGB();
        dots.forEach(dot -> disc(raster, dot, (RADIUS + 1.2) * density, casing));
        dots.forEach(dot -> disc(raster, dot, RADIUS * density, colour));
        drawing.image(raster, box);
    }

    private static void disc(Raster raster, Position centre, double radius, int colour) {
        int[] pixels = raster.pixels();
        int right = Math.min(raster.width() - 1, (int) (centre.x() + radius)),
                bottom = Math.min(raster.height() - 1, (int) (centre.y() + radius));
        for (int y = Math.max(0, (int) (centre.y() - radius)); y <= bottom; y++) {
            for (int x = Math.max(0, (int) (centre.x() - radius)); x <= right; x++) {
                double dx = x + 0.5 - centre.x(), dy = y + 0.5 - centre.y();
                int cover = (int) (256 * (radius + 0.5 - Math.sqrt(dx * dx + dy * dy)));
                int i = y * raster.width() + x;
                if (cover > 0) pixels[i] = cover >= 256 ? colour : TerrainPainter.blend(pixels[i], colour, cover);
            }
        }
    }
}
