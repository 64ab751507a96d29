package downhill.figure.data;

import downhill.data.Dataset;
import downhill.experiment.Snapshot;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Magnifier;
import downhill.figure.Plot;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.network.Predictor;
import downhill.network.Training;
import downhill.optimizer.Vectors;
import downhill.surface.Grid;
import downhill.surface.Relief;
import java.util.Arrays;
import java.util.List;

/** Which class one runner's network gives to each point of the plane, under the data. */
public record DecisionMap(Snapshot snapshot, int lane, boolean withAxes) implements Figure {
    /** The network's lead for class B, in logits, at which the colour is full. */
    private static final double CERTAIN = 6;

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Training training = (Training) snapshot.experiment().problem();
        int seed = snapshot.experiment().seed();
        Dataset data = training.data().dataset(seed);
        Box box = (withAxes ? bounds.inset(8, 12, 28, 44) : bounds).square();
        Plot plot = new Plot(box, drawing.memory().remember(data, () -> DataPoints.region(data)));
        snapshot.runner(lane).ifPresent(progress -> {
            Predictor predictor = new Predictor(training.mlp(seed), progress.descent().theta);
            int points = (int) Math.max(40, Math.min(112, box.width() / 4));
            drawing.image(paint(leadOfB(predictor, data).sample(plot.region(), points, points), box, drawing), box);
        });
        drawing.layer(List.of(data, plot), bounds, layer -> {
            new DataPoints(data, Math.min(4.2, 0.5 + box.width() / 130)).draw(layer, box);
            if (withAxes) {
                plot.drawXAxis(layer);
                plot.drawYAxis(layer);
            }
        });
    }

    private static Relief leadOfB(Predictor predictor, Dataset data) {
        return (x, y) -> {
            double[][] logits = predictor.predict(new double[][] {
                Arrays.stream(x).map(data.inputs().get(0)::scaled).toArray(),
                Arrays.stream(y).map(data.inputs().get(1)::scaled).toArray()
            });
            Vectors.addScaled(logits[1], -1, logits[0]);
            return logits[1];
        };
    }

    private static Raster paint(Grid leads, Box box, Drawing drawing) {
        Raster raster = Raster.covering(box, drawing.density());
        int[] fills = new int[256];
        Arrays.setAll(fills, i -> drawing.theme().decision().pixel(1 / (1 + Math.exp(CERTAIN * (1 - i / 127.5)))));
        int boundary = drawing.theme().text().getRGB();
        double lineWidth = (box.width() < 200 ? 1 : 1.5) * drawing.density();
        int[] pixels = raster.pixels();
        int width = raster.width();
        Magnifier magnifier = new Magnifier(leads, width, raster.height());
        for (int y = 0; y < raster.height(); y++) {
            magnifier.nextRow();
            for (int x = 0; x < width; x++) {
                double lead = magnifier.value(x);
                int fill = fills[Math.max(0, Math.min(255, (int) (128 + lead * (128 / CERTAIN))))];
                double covered = Magnifier.coverage(lead, magnifier.squaredSlope(x), lineWidth);
                pixels[y * width + x] = covered == 0 ? fill : Ramp.mix(fill, boundary, covered);
            }
        }
        return raster.withRoundCorners(6 * drawing.density());
    }
}
