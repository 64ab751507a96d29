package downhill.figure.data;

import downhill.analysis.Evaluation;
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
import downhill.figure.Ramp;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Split;
import downhill.setting.Span;
import downhill.surface.Region;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a runner's answers go wrong: a confusion matrix for classes, or predicted against actual values.
 *
 * @param labelled false for a thumbnail
 */
public record Confusion(Moment moment, Progress progress, boolean labelled) implements Figure {
    /** The split that the view asks for, unless it is sealed or has no rows. */
    static Split split(Moment moment) {
        Split asked = moment.view().get(DataView.SPLIT);
        Dataset data = DataView.data(moment);
        return Stream.of(asked, Split.VALIDATION)
                .filter(split -> data.examples(split).rows() > 0
                        && (split != Split.TEST || moment.view().get(DataView.TEST_SHOWN)))
                .findFirst()
                .orElse(Split.TRAIN);
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Dataset data = DataView.data(moment);
        boolean classes = data.task() == Task.CLASSIFICATION;
        Examples all = data.examples(split(moment));
        // Every row is counted, but only so many dots can be told apart.
        int most = classes ? all.rows() : labelled ? DataPoints.MOST : DataPoints.MOST / 8;
        Examples rows = drawing.memory().remember(List.of(all, most), () -> all.sample(most));
        Evaluation evaluation = DataView.evaluation(moment, progress, rows, drawing.memory());
        if (!labelled) {
            if (classes) drawCells(drawing, bounds.square(), evaluation.confusion());
            else drawScatter(drawing, bounds.square(), evaluation, data.targetExtent());
            return;
        }
        Box room = Sheet.titled(
                drawing,
                bounds,
                Text.of(classes ? "metrics.confusion" : "metrics.scatter"),
                Text.of("metrics.whose", progress.runner().name(), ScoreTable.label(split(moment)), data.targetName()));
        double labels = classes
                ? data.classNames().stream().mapToDouble(Type.HINT::width).max().orElse(0)
                : DecisionMap.tickWidth(data.targetExtent());
        Box inner = room.inset(20, 4, 44, Math.min(labels, 0.25 * room.width()) + 10);
        double side =
                Math.floor(Math.min(Math.min(inner.width(), inner.height()), classes ? 180 * data.outputs() : 640));
        Box box = new Box(Math.round(inner.x()), Math.round(inner.y()), side, side);
        Color muted = drawing.theme().muted();
        drawing.text(
                Text.of(classes ? "metrics.actualDown" : "metrics.predictedUp"),
                room.x(),
                box.y() - 12,
                Type.HINT,
                muted,
                Align.LEFT);
        drawing.text(
                Text.of(classes ? "metrics.predictedAcross" : "metrics.actualAcross"),
                box.right(),
                box.bottom() + 35,
                Type.HINT,
                muted,
                Align.RIGHT);
        if (classes) {
            drawCells(drawing, box, evaluation.confusion());
            drawNames(drawing, box, data.classNames(), box.x() - room.x() - 8);
        } else {
            drawScatter(drawing, box, evaluation, data.targetExtent());
        }
    }

    /** A cell's colour is its share of its row, in the runner's colour where it is right. */
    private void drawCells(Drawing drawing, Box box, int[][] counts) {
        Theme theme = drawing.theme();
        double pitch = box.width() / counts.length;
        double gap = pitch > 16 ? 1 : pitch > 6 ? 0.5 : 0;
        Type type = pitch > 56 ? new Type(17, true) : new Type(Math.min(13, pitch / 1.9), false);
        for (int actual = 0; actual < counts.length; actual++) {
            int total = Arrays.stream(counts[actual]).sum();
            for (int predicted = 0; predicted < counts.length; predicted++) {
                int count = counts[actual][predicted];
                double strength = count == 0 ? 0 : 0.14 + 0.5 * count / total;
                Color ink = actual == predicted ? theme.runner(progress.runner().lane()) : theme.muted();
                Box cell = new Box(box.x() + predicted * pitch, box.y() + actual * pitch, pitch, pitch).inset(gap);
                Color fill = new Color(Ramp.mix(
                        theme.panel().getRGB(), ink.getRGB(), labelled ? strength : Math.min(1, 1.6 * strength)));
                drawing.fill(pitch > 16 ? cell.rounded(Math.min(6, pitch / 8)) : cell.shape(), fill);
                if (labelled && pitch >= 15 && (count > 0 || counts.length <= 5)) {
                    drawing.text(
                            Numbers.count(count),
                            cell.centerX(),
                            cell.centerY(),
                            type,
                            count > 0 ? theme.text() : theme.muted(),
                            Align.CENTER);
                }
            }
        }
    }

    private static void drawNames(Drawing drawing, Box box, List<String> classes, double room) {
        double pitch = box.width() / classes.size();
        int stride = (int) Math.ceil(15 / pitch);
        for (int label = 0; label < classes.size(); label += stride) {
            double along = (label + 0.5) * pitch;
            drawing.text(
                    Type.HINT.fitted(classes.get(label), room),
                    box.x() - 7,
                    box.y() + along,
                    Type.HINT,
                    drawing.theme().text(),
                    Align.RIGHT);
            drawing.text(
                    Type.HINT.fitted(classes.get(label), stride * pitch - 1),
                    box.x() + along,
                    box.bottom() + 14,
                    Type.HINT,
                    drawing.theme().text(),
                    Align.CENTER);
        }
    }

    private void drawScatter(Drawing drawing, Box box, Evaluation evaluation, Span span) {
        Theme theme = drawing.theme();
        Plot plot = new Plot(box, new Region(span, span));
        drawing.fill(box.rounded(6), labelled ? theme.panel() : Theme.faded(theme.grid(), 0.6));
        drawing.stroke(
                new Line2D.Double(box.x() + 2, box.bottom() - 2, box.right() - 2, box.y() + 2),
                theme.muted(),
                labelled ? 1.2 : 0.7,
                labelled ? 5 : 3);
        if (labelled) {
            plot.drawXAxis(drawing);
            plot.drawYAxis(drawing);
        }
        int rows = evaluation.actual().length;
        double radius = Math.min(3.6, 0.8 + box.width() / 90) * (rows > 200 ? 0.67 : 1);
        Color color = Theme.faded(theme.runner(progress.runner().lane()), rows > 200 ? 0.55 : 0.85);
        drawing.clipped(box, () -> {
            for (int row = 0; row < rows; row++)
                drawing.fill(
                        Marker.circle(
                                plot.x(evaluation.actual()[row]),
                                plot.y(evaluation.predicted()[row]),
                                radius),
                        color);
        });
    }
}
