package downhill.figure.surface;

import downhill.analysis.BasinMap;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Plot;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.surface.Landscape;
import downhill.surface.Position;
import downhill.surface.Region;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A surface from above. */
record ContourMap(Plot plot) implements Projection {
    static ContourMap draw(Drawing drawing, Plot plot, Ground ground, Optional<BasinMap> basins) {
        Box box = plot.box();
        Theme theme = drawing.theme();
        boolean field = ground.view().get(SurfaceView.FIELD);
        List<String> axes = ground.view().axes();
        Object tint = basins.<Object>map(map -> List.of(map.region(), map.ends().cells(), ground.landmarks()))
                .orElse("");
        drawing.layer(
                List.of(ground.heights(), ground.bands(), plot, field, axes, tint),
                box.inset(-24, -30, -28, -52),
                layer -> {
                    Raster raster = Contours.paint(ground.heights(), plot, ground.bands(), layer);
                    basins.ifPresent(map -> BasinColours.tint(
                            raster, plot.region(), map, ground.landmarks().destinations(), theme));
                    layer.image(raster.withRoundCorners(6 * layer.density()), box);
                    if (field) drawField(layer, plot, ground.relief());
                    layer.stroke(box.inset(0.5).rounded(6), theme.border(), 1);
                    drawAxes(layer, plot, axes.get(0), axes.get(1));
                });
        return new ContourMap(plot);
    }

    static void drawAxes(Drawing drawing, Plot plot, String across, String up) {
        Box box = plot.box();
        plot.drawXAxis(drawing);
        plot.drawYAxis(drawing);
        drawing.text(
                across,
                box.right() + 8,
                box.bottom() - 6,
                Type.BODY,
                drawing.theme().text(),
                Align.LEFT);
        drawing.text(up, box.x(), box.y() - 13, Type.BODY, drawing.theme().text(), Align.LEFT);
    }

    /** Arrows along −∇L. Their length goes by the root of the slope, so that gentle ground still shows its way. */
    private static void drawField(Drawing drawing, Plot plot, Landscape landscape) {
        Box box = plot.box();
        int columns = (int) (box.width() / 34) + 1, rows = (int) (box.height() / 34) + 1;
        List<Position> points = IntStream.range(0, columns * rows)
                .mapToObj(i ->
                        plot.region().at((i % columns + 0.5) / columns, (Math.floorDiv(i, columns) + 0.5) / rows))
                .toList();
        double[][] slopes = landscape.slopes(points);
        double[] sizes = IntStream.range(0, points.size())
                .mapToDouble(i -> Math.hypot(slopes[0][i], slopes[1][i]))
                .toArray();
        double[] finite = Arrays.stream(sizes).filter(Double::isFinite).sorted().toArray();
        for (int i = 0; i < sizes.length; i++) {
            if (!(sizes[i] > 0 && Double.isFinite(sizes[i]))) continue;
            double dx =
                    -slopes[0][i] / sizes[i] * box.width() / plot.region().x().length();
            double dy =
                    slopes[1][i] / sizes[i] * box.height() / plot.region().y().length();
            double half =
                    (3 + 10 * Math.sqrt(Math.min(1, sizes[i] / finite[finite.length * 9 / 10]))) / Math.hypot(dx, dy);
            double x = plot.x(points.get(i).x()), y = plot.y(points.get(i).y());
            drawing.stroke(
                    Pointers.arrow(x - half * dx, y - half * dy, x + half * dx, y + half * dy, 4.5),
                    Theme.faded(drawing.theme().text(), 0.6),
                    1.2);
        }
    }

    @Override
    public Box box() {
        return plot.box();
    }

    @Override
    public Region region() {
        return plot.region();
    }

    @Override
    public double x(Position at) {
        return plot.x(at.x());
    }

    @Override
    public double y(Position at, double loss) {
        return plot.y(at.y());
    }

    @Override
    public double ground(Position at) {
        return 0;
    }

    @Override
    public Optional<Position> pick(double x, double y) {
        return Optional.of(plot.valueAt(x, y)).filter(region()::contains);
    }
}
