package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Memory;
import downhill.figure.Plot;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.figure.Tick;
import downhill.figure.Type;
import downhill.setting.Settings;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.text.Text;
import java.awt.Color;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A surface as a block of terrain, whose cut sides carry the axes. */
record Terrain(Box box, Region region, Heightfield field, Camera camera, TerrainPainter painter) implements Projection {
    private static final double BASE = Heightfield.BASE;

    /** The block's corners as (u, v), anticlockwise from above. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

    static Terrain draw(Drawing drawing, Box box, Ground ground, boolean draft) {
        SurfaceView view = ground.view();
        Heightfield field = drawing.memory()
                .remember(
                        List.of(Heightfield.class, ground.heights(), view.region(), ground.bands()),
                        () -> new Heightfield(ground.heights(), ground.usual(), view.region(), ground.bands()));
        return draw(drawing, box, field, view.region(), ground.bands(), view.withCamera(), view.axes(), draft);
    }

    static Terrain draw(
            Drawing drawing,
            Box box,
            Heightfield field,
            Region region,
            Bands bands,
            Settings view,
            List<String> axes,
            boolean turning) {
        Memory memory = drawing.memory();

        Camera camera = Camera.of(region, view, box);
        TerrainPainter painter = memory.remember(
                List.of(TerrainPainter.class, box, drawing.density(), drawing.theme()),
                () -> new TerrainPainter(box, drawing.density(), drawing.theme()));
        Terrain terrain = new Terrain(box, region, field, camera, painter);

        boolean draft = turning || !memory.hasRested("terrain", terrain);
        Consumer<Drawing> block = target -> {
            target.image(painter.paint(field, bands, camera, draft).raster, box);
            target.clipped(box, () -> terrain.drawSides(target, axes));
        };
        if (turning) block.accept(drawing);
        else drawing.layer(List.of(terrain, axes, draft), box, block);
        return terrain;
    }

    private void drawSides(Drawing drawing, List<String> axes) {
        Theme theme = drawing.theme();
        for (int side = 0; side < 4; side++) {
            int[] from = CORNERS[side], to = CORNERS[(side + 1) % 4];
            double span = camera.x(to[0], to[1]) - camera.x(from[0], from[1]);
            if (span < 0.5) continue;
            Polyline face = new Polyline();
            face.to(camera.x(to[0], to[1]), camera.y(to[0], to[1], BASE));
            face.to(camera.x(from[0], from[1]), camera.y(from[0], from[1], BASE));
            for (int i = 0; i <= 84; i++) {
                double u = from[0] + (to[0] - from[0]) * i / 84.0, v = from[1] + (to[1] - from[1]) * i / 84.0;
                face.to(camera.x(u, v), camera.y(u, v, field.at(u, v, 0)));
            }
            face.path().closePath();
            boolean facesLeft = camera.q(to[0], to[1]) < camera.q(from[0], from[1]);
            drawing.fill(face.path(), facesLeft ? theme.pick(0xE3E8ED, 0x222B36) : theme.pick(0xC9D2DB, 0x171E27));
            drawing.stroke(face.path(), theme.pick(0x8F9DAC, 0x4A5666), 1);
            if (span > 70) drawAxis(drawing, from, to, axes.get(side % 2));
        }
        drawLossAxis(drawing, leftmost()[0], leftmost()[1]);
    }

    private void drawAxis(Drawing drawing, int[] from, int[] to, String name) {
        boolean isX = from[1] == to[1];
        double dx = camera.x(to[0], to[1]) - camera.x(from[0], from[1]);
        double dy = camera.y(to[0], to[1], BASE) - camera.y(from[0], from[1], BASE);
        double length = Math.hypot(dx, dy), outX = -dy / length, outY = dx / length;
        Span span = isX ? region.x() : region.y();
        for (Tick tick : Tick.across(span, Plot.tickCount(length, 80))) {
            double share = span.share(tick.value());
            if (share < 0.04 || share > 0.96) continue;
            double u = isX ? share : from[0], v = isX ? from[1] : share;
            double x = camera.x(u, v), y = camera.y(u, v, BASE);
            drawing.line(x, y, x + 5 * outX, y + 5 * outY, drawing.theme().muted(), 1);
            double away = 13 + Math.abs(outX) * Type.HINT.width(tick.label()) / 2;
            drawing.text(
                    tick.label(),
                    x + away * outX,
                    y + 15 * outY,
                    Type.HINT,
                    drawing.theme().muted(),
                    Align.CENTER);
        }
        double u = (from[0] + to[0]) / 2.0, v = (from[1] + to[1]) / 2.0;
        drawing.text(
                name,
                camera.x(u, v) + 48 * outX,
                camera.y(u, v, BASE) + 38 * outY,
                Type.BODY,
                drawing.theme().text(),
                Align.CENTER);
    }

    /** The loss axis stands at the corner furthest left. */
    @Override
    public void keepClear(Labeller labeller) {
        int[] corner = leftmost();
        double x = camera.x(corner[0], corner[1]), top = camera.y(corner[0], corner[1], 1);
        labeller.avoid(new Box(x - 36, top - 26, 42, camera.y(corner[0], corner[1], 0) - top + 26));
    }

    private int[] leftmost() {
        return Collections.min(
                Arrays.asList(CORNERS), Comparator.comparingDouble(corner -> camera.x(corner[0], corner[1])));
    }

    private void drawLossAxis(Drawing drawing, double u, double v) {
        Color muted = drawing.theme().muted();
        double x = camera.x(u, v), top = camera.y(u, v, 1), length = camera.y(u, v, 0) - top;
        if (length < 36) return;
        drawing.line(x, top, x, camera.y(u, v, BASE), muted, 1);
        for (Tick tick : Tick.across(field.losses, length / 18)) {
            double y = camera.y(u, v, field.losses.share(tick.value()));
            drawing.line(x - 5, y, x, y, muted, 1);
            drawing.text(tick.label(), x - 8, y, Type.HINT, muted, Align.RIGHT);
        }
        drawing.text(
                Text.of("figure.measure.loss"),
                x + 4,
                top - 16,
                Type.BODY,
                drawing.theme().text(),
                Align.RIGHT);
    }

    @Override
    public double x(Position at) {
        return camera.x(region.x().share(at.x()), region.y().share(at.y()));
    }

    @Override
    public double y(Position at, double loss) {
        return camera.y(depth(at), Double.isNaN(loss) ? BASE : field.height(loss));
    }

    @Override
    public double ground(Position at) {
        return field.losses.at(field.at(region.x().share(at.x()), region.y().share(at.y()), 0));
    }

    @Override
    public boolean hides(Position at, double loss) {
        return painter.hides(x(at), y(at, loss), depth(at));
    }

    @Override
    public Optional<Position> pick(double x, double y) {
        double p = (x - camera.centerX()) / camera.scale(), q = painter.depthAt(x, y);
        return Optional.of(region.at(camera.u(p, q), camera.v(p, q)))
                .filter(at -> box.contains(x, y) && region.contains(at));
    }

    private double depth(Position at) {
        return camera.q(region.x().share(at.x()), region.y().share(at.y()));
    }
}
