package downhill.figure.network;

import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Wire;
import downhill.network.Link;
import downhill.network.Mlp;
import downhill.optimizer.Vectors;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A network's weights: signed lines between narrow layers, and a matrix beside a folded one. */
record Weights(Trainee trainee, DiagramLayout layout) {
    void draw(Drawing drawing) {
        Mlp mlp = trainee.mlp();
        for (int layer = 0; layer < mlp.layers(); layer++) {
            if (layout.isMatrix(layer)) drawMatrix(drawing, layer);
        }
        List<Link> lines = IntStream.range(0, mlp.layers())
                .mapToObj(layout::lines)
                .flatMap(List::stream)
                .sorted(Comparator.comparingDouble(link -> Math.abs(value(link))))
                .toList();
        if (lines.isEmpty()) return;
        // The third largest, so that one or two outliers do not make all the rest faint.
        double strong = Math.max(1e-9, Math.abs(value(lines.get(Math.max(0, lines.size() - 3)))));
        double thinning = Math.min(1, Math.sqrt(160.0 / lines.size()));
        for (Link link : lines) {
            double u = Math.min(1, Math.abs(value(link)) / strong);
            Color color = value(link) < 0
                    ? drawing.theme().negative()
                    : drawing.theme().positive();
            drawing.wire(
                    layout.wire(link),
                    Theme.faded(color, 0.12 + 0.75 * thinning * Math.pow(u, 1.6)),
                    0.6 + 2.4 * thinning * u * u);
        }
    }

    private double value(Link link) {
        return trainee.theta()[link.index(trainee.mlp())];
    }

    private void drawMatrix(Drawing drawing, int layer) {
        Mlp mlp = trainee.mlp();
        Box box = layout.matrix(layer);
        drawFunnel(drawing, layout.column(layer), box);
        drawFunnel(drawing, box, layout.column(layer + 1));
        int senders = mlp.widths().get(layer);
        int receivers = mlp.widths().get(layer + 1);
        double[] weights = Arrays.copyOfRange(trainee.theta(), mlp.offset(layer), mlp.biasIndex(layer, 0));
        double strong = Math.max(1e-9, 2.5 * Vectors.norm(weights) / Math.sqrt(weights.length));
        Ramp signs = UnitMaps.signs(drawing.theme());
        Raster raster = Raster.covering(box, drawing.density());
        int[] pixels = raster.pixels();
        int width = raster.width();
        for (int y = 0, height = raster.height(); y < height; y++) {
            int row = y * receivers / height * senders;
            for (int x = 0; x < width; x++)
                pixels[y * width + x] = signs.pixel(0.5 + weights[row + x * senders / width] / strong / 2);
        }
        drawing.image(raster, box);
    }

    private static void drawFunnel(Drawing drawing, Box from, Box to) {
        Path2D funnel = new Path2D.Double(new Wire(from.right(), from.y(), to.x(), to.y()).shape());
        funnel.append(new Wire(to.x(), to.bottom(), from.right(), from.bottom()).shape(), true);
        drawing.fill(funnel, Theme.faded(drawing.theme().grid(), 0.6));
    }
}
