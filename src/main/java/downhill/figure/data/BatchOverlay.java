package downhill.figure.data;

import downhill.data.Batches;
import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Task;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Plot;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Split;
import downhill.surface.Position;
import downhill.text.Text;
import java.util.Arrays;

/** Veils a map, and shows on it the rows that a runner's next update learns from. */
record BatchOverlay(Moment moment, Progress progress, DataPoints points) implements Figure {
    @Override
    public void draw(Drawing drawing, Box box) {
        Examples train = points.plane().data().train();
        int step = progress.step();
        Batches batches = new Batches(
                moment.experiment().seed(),
                train.rows(),
                progress.runner().settingsAt(step).get(Batches.SIZE),
                DataView.source(moment).get(DataSource.SHUFFLE));
        if (batches.perEpoch() == 1) return;
        int[] rows = Arrays.stream(batches.order(step), batches.from(step), batches.to(step))
                .limit(DataPoints.MOST)
                .toArray();
        Theme theme = drawing.theme();
        Plot plot = new Plot(box, points.plane().region());
        drawing.fill(box.rounded(6), Theme.faded(theme.stage(), 0.4));
        if (points.plane().isLine() && points.plane().data().task() == Task.REGRESSION)
            drawing.clipped(box, () -> drawMisses(drawing, plot, rows));
        drawing.clipped(
                box,
                () -> Arrays.stream(rows).forEach(row -> {
                    Position at = points.plane().position(train, row);
                    drawing.stroke(
                            Marker.circle(plot.x(at.x()), plot.y(at.y()), points.radius() + 3.5),
                            theme.runner(progress.runner().lane()),
                            2);
                    points.drawRow(drawing, plot, Split.TRAIN, row);
                }));
        String caption = Type.HINT.fitted(
                Text.of(
                        "fit.batch",
                        step % batches.perEpoch() + 1,
                        batches.perEpoch(),
                        batches.to(step) - batches.from(step)),
                box.width() - 28);
        Box plate = new Box(box.x() + 6, box.y() + 6, Type.HINT.width(caption) + 16, 24);
        drawing.fill(plate.rounded(6), Theme.faded(theme.stage(), 0.92));
        drawing.text(caption, plate.centerX(), plate.centerY(), Type.HINT, theme.text(), Align.CENTER);
    }

    /** Joins each row to the fitted curve. The batch's loss is made of these lengths. */
    private void drawMisses(Drawing drawing, Plot plot, int[] rows) {
        Dataset data = points.plane().data();
        double[] inputs = Arrays.stream(rows)
                .mapToDouble(row -> data.train().input(row, 0))
                .toArray();
        double[] predicted = DataView.predictor(moment, progress).predict(new double[][] {inputs})[0];
        for (int i = 0; i < rows.length; i++) {
            Position at = points.plane().position(data.train(), rows[i]);
            double x = plot.x(at.x());
            double y = Math.max(
                    plot.box().y(),
                    Math.min(plot.box().bottom(), plot.y(data.target().unscaled(predicted[i]))));
            if (!Double.isNaN(y))
                drawing.line(
                        x,
                        plot.y(at.y()),
                        x,
                        y,
                        drawing.theme().runner(progress.runner().lane()),
                        1.5);
        }
    }
}
