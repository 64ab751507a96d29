package downhill.figure.data;

import downhill.analysis.Evaluation;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Scaling;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Polyline;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.Arrays;
import java.util.List;

/** A digit, drawn by hand or taken from the held-out rows, with the probability that a network gives each class. */
public record DigitPad(Moment moment, Progress progress) implements Figure {
    private static final double CAPTION = 24;
    /** The least height that the bars and their labels are left with. */
    private static final double BARS = 125;

    /** The square that takes the pen. */
    public static Box pad(Box bounds) {
        double side = Math.floor(Math.max(
                40,
                Math.min(
                        0.62 * (bounds.width() - 16),
                        Math.min(0.58 * bounds.height(), bounds.height() - CAPTION - BARS))));
        return new Box(bounds.x() + 4, bounds.y() + CAPTION, side, side);
    }

    /** The digit that is shown, as one point for a {@link downhill.network.Predictor}. */
    public static double[][] inputs(Moment moment, Memory memory) {
        double[] pixels = pixels(moment, memory);
        return DataView.data(moment).inputs().stream()
                .map(input -> new double[] {input.scaled(pixels[pixelOf(input)])})
                .toArray(double[][]::new);
    }

    private static double[] pixels(Moment moment, Memory memory) {
        List<List<Double>> strokes = moment.view().get(DataView.STROKES);
        if (!strokes.isEmpty()) return memory.remember(strokes, () -> Sketch.pixels(strokes));
        Dataset data = DataView.data(moment);
        return pixelsOf(
                data,
                examples(data),
                moment.view().get(DataView.EXAMPLE) % examples(data).rows());
    }

    private static Examples examples(Dataset data) {
        return data.validation().rows() > 0 ? data.validation() : data.train();
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Theme theme = drawing.theme();
        Dataset data = DataView.data(moment);
        List<List<Double>> strokes = moment.view().get(DataView.STROKES);
        Examples examples = examples(data);
        int row = moment.view().get(DataView.EXAMPLE) % examples.rows();
        double[] pixels = pixels(moment, drawing.memory());

        Box pad = pad(bounds);
        drawing.fill(pad.rounded(8), theme.panel());
        drawing.stroke(pad.rounded(8), theme.border(), 1);
        drawing.text(Text.of("fit.drawHere"), pad.x(), pad.y() - 13, Type.HINT, theme.muted(), Align.LEFT);
        if (strokes.isEmpty())
            drawing.text(
                    "0 … 9",
                    pad.centerX(),
                    pad.centerY(),
                    new Type(pad.width() / 7, true),
                    theme.border(),
                    Align.CENTER);
        drawing.clipped(pad, () -> strokes.forEach(stroke -> drawStroke(drawing, pad, stroke)));

        double side = Math.min(pad.width() - CAPTION, bounds.right() - pad.right() - 20);
        Box seen = new Box(pad.right() + 12, pad.y(), side, side);
        drawing.text(
                Type.HINT.fitted(Text.of("fit.seen"), side + 8),
                seen.x(),
                pad.y() - 13,
                Type.HINT,
                theme.muted(),
                Align.LEFT);
        drawPixels(drawing, seen, pixels);
        String origin = strokes.isEmpty()
                ? Text.of("fit.realDigit", data.classes().get((int) examples.targets()[row]))
                : Text.of("fit.yourDigit");
        drawing.text(
                Type.HINT.fitted(origin, side + 8), seen.x(), seen.bottom() + 15, Type.HINT, theme.muted(), Align.LEFT);

        double[][] inputs = inputs(moment, drawing.memory());
        double[][] logits = DataView.predictor(moment, progress).predict(inputs);
        Box bars = bounds.inset(pad.bottom() - bounds.y() + 12, 8, 6, 4);
        drawBars(
                drawing,
                new Box(bars.x(), bars.y(), bars.width(), Math.min(bars.height(), 240)),
                data.classes(),
                Evaluation.probabilities(logits, 0));
    }

    private static void drawStroke(Drawing drawing, Box pad, List<Double> stroke) {
        Polyline line = new Polyline();
        // The first point comes twice, so that a mere click leaves a dot.
        for (int i = -2; i + 1 < stroke.size(); i += 2) {
            line.to(
                    pad.x() + stroke.get(Math.max(i, 0)) * pad.width(),
                    pad.y() + stroke.get(Math.max(i, 0) + 1) * pad.height());
        }
        drawing.stroke(line.path(), drawing.theme().text(), pad.width() / 14);
    }

    private void drawBars(Drawing drawing, Box box, List<String> classes, double[] probabilities) {
        Theme theme = drawing.theme();
        int lane = progress.runner().lane();
        double pitch = box.width() / classes.size();
        double highest = Arrays.stream(probabilities).max().orElse(0);
        Box track = box.inset(20, 0, 24, 0);
        for (int label = 0; label < classes.size(); label++) {
            double x = box.x() + (label + 0.5) * pitch;
            double height = probabilities[label] * track.height();
            boolean chosen = probabilities[label] == highest;
            drawing.fill(
                    Box.around(x, track.centerY(), 0.72 * pitch, track.height()).rounded(4), theme.panel());
            if (height > 0.5) {
                drawing.fill(
                        Box.around(x, track.bottom() - height / 2, 0.72 * pitch, height)
                                .rounded(Math.min(4, height / 2)),
                        Theme.faded(theme.runner(lane), chosen ? 1 : 0.5));
            }
            if (chosen || (probabilities[label] >= 0.05 && pitch > 30)) {
                drawing.text(
                        Numbers.percent(probabilities[label]),
                        Math.max(box.x() + 18, Math.min(box.right() - 16, x)),
                        track.bottom() - height - 10,
                        Type.HINT,
                        theme.text(),
                        Align.CENTER);
            }
            drawing.text(
                    classes.get(label),
                    x,
                    track.bottom() + 14,
                    chosen ? new Type(17, true) : Type.BODY,
                    chosen ? theme.runnerText(lane) : theme.muted(),
                    Align.CENTER);
        }
    }

    /** The pixels are named r1c1 to r8c8, and a user may have left some out. */
    private static int pixelOf(Scaling input) {
        return input.name().matches("r\\dc\\d")
                ? (input.name().charAt(1) - '1') * Sketch.SIDE + input.name().charAt(3) - '1'
                : 0;
    }

    static double[] pixelsOf(Dataset data, Examples rows, int row) {
        double[] pixels = new double[Sketch.SIDE * Sketch.SIDE];
        for (int i = 0; i < rows.width(); i++)
            pixels[pixelOf(data.inputs().get(i))] = data.inputs().get(i).unscaled(rows.input(row, i));
        return pixels;
    }

    static void drawPixels(Drawing drawing, Box box, double[] pixels) {
        Raster raster = Raster.covering(box, drawing.density());
        int paper = drawing.theme().panel().getRGB();
        int ink = drawing.theme().text().getRGB();
        Arrays.setAll(raster.pixels(), i -> {
            double share = pixels[
                    i / raster.width() * Sketch.SIDE / raster.height() * Sketch.SIDE
                            + i % raster.width() * Sketch.SIDE / raster.width()];
            return Ramp.mix(paper, ink, Math.clamp(share, 0, 1));
        });
        drawing.image(raster.withRoundCorners(6 * drawing.density()), box);
    }
}
