package downhill.figure.network;

import downhill.data.Batches;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.experiment.Sample;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.chart.Chart;
import downhill.figure.chart.Measure;
import downhill.figure.chart.RaceChart;
import downhill.figure.chart.Series;
import downhill.figure.data.DataView;
import downhill.setting.Choice;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The chart under a race of networks: a measure against updates, epochs or samples seen. */
public record NetworkChart(Moment moment) implements Figure {
    /** In a larger race, only the selected runner's validation loss lies beside the training losses. */
    private static final int MOST_PAIRS = 2;

    /**
     * Some of another source's curves, over the loss that the noise alone costs.
     *
     * @param training whether the training losses are among them
     * @param validated the lanes whose validation losses are
     */
    private record Losses(Chart.Source source, boolean training, List<Integer> validated, double end, double floor)
            implements Chart.Source {
        @Override
        public List<Series> curves() {
            List<Series> curves = new ArrayList<>();
            curves.add(new Series(-1, new double[] {0, end}, new double[] {floor, floor}, Series.Style.THIN));
            for (Series series : source.curves()) {
                if (series.style() == Series.Style.DASHED ? validated.contains(series.lane()) : training)
                    curves.add(series);
            }
            return curves;
        }
    }

    /** The batches of one epoch, the last of which may be short. */
    static int batchesPerEpoch(Runner runner, int rows) {
        return (int) Math.ceil((double) rows / runner.get(Batches.SIZE));
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Chart chart = switch (moment.view().get(NetworkView.CHARTED)) {
            case LOSS -> losses(true);
            case VALIDATION_LOSS -> losses(false);
            case GRADIENT_NORM -> of(Measure.GRADIENT_NORM).chart();
            case LEARNING_RATE -> of(Measure.LEARNING_RATE).chart();
            case SHARPNESS -> SharpnessChart.over(of(Measure.LOSS), drawing.memory());
        };
        chart.draw(drawing, bounds);
    }

    private RaceChart of(Measure measure) {
        NetworkView.Clock clock = moment.view().get(NetworkView.CLOCK);
        int rows = DataView.data(moment).train().rows();
        Map<Integer, Double> perStep = new HashMap<>();
        for (Runner runner : moment.experiment().racing()) {
            double perEpoch = clock == NetworkView.Clock.SAMPLES ? rows : 1;
            if (clock != NetworkView.Clock.UPDATE) perStep.put(runner.lane(), perEpoch / batchesPerEpoch(runner, rows));
        }
        return new RaceChart(moment, measure, Text.of("inside.axis." + Choice.keyOf(clock)), perStep);
    }

    private Chart losses(boolean training) {
        Chart chart = of(Measure.LOSS).chart();
        List<Progress> runners = moment.selectedLast();
        List<Integer> validated = training && runners.size() > MOST_PAIRS
                ? List.of(moment.selectedLane())
                : runners.stream().map(each -> each.runner().lane()).toList();
        double floor =
                DataView.source(moment).noiseFloor(moment.experiment().seed()).orElse(Double.NaN);
        boolean anyRows =
                runners.stream().allMatch(each -> each.now().validation().exists());
        String note = training ? chart.note() : Text.of(anyRows ? "figure.faintIsAhead" : "inside.noValidation");
        return new Chart(
                training ? chart.title() : Text.of("inside.charted.validation-loss"),
                Double.isNaN(floor) ? note : Text.of("inside.noiseFloor", note),
                chart.xLabel(),
                chart.xSpan(),
                new Losses(chart.source(), training, validated, chart.xSpan().high(), floor),
                chart.playhead(),
                training
                        ? chart.heads()
                        : chart.heads().stream().map(this::onValidation).toList());
    }

    private Chart.Head onValidation(Chart.Head head) {
        Sample now =
                moment.snapshot().runner(head.runner().lane()).orElseThrow().now();
        return new Chart.Head(head.runner(), head.x(), now.validation().loss());
    }
}
