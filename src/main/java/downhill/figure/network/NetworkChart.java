package downhill.figure.network;

import downhill.data.Batches;
import downhill.data.DataSource;
import downhill.experiment.Runner;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.chart.Chart;
import downhill.figure.chart.Measure;
import downhill.figure.chart.RaceChart;
import downhill.figure.chart.Series;
import downhill.network.Training;
import downhill.setting.Choice;
import downhill.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The chart under a race of networks: a measure against updates, epochs or samples seen. */
public record NetworkChart(Moment moment) implements Figure {
    /** Another source's curves, and the loss that the noise alone costs. */
    private record WithFloor(Chart.Source source, double end, double floor) implements Chart.Source {
        @Override
        public List<Series> curves() {
            Series line = new Series(-1, new double[] {0, end}, new double[] {floor, floor}, Series.Style.THIN);
            return Stream.concat(Stream.of(line), source.curves().stream()).toList();
        }
    }

    /** The batches of one epoch, the last of which may be short. */
    public static int batchesPerEpoch(Runner runner, int rows) {
        return (int) Math.ceil((double) rows / runner.get(Batches.SIZE));
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Chart chart = switch (moment.view().get(NetworkView.CHARTED)) {
            case LOSS -> withNoiseFloor(of(Measure.LOSS).chart());
            case GRADIENT_NORM -> of(Measure.GRADIENT_NORM).chart();
            case LEARNING_RATE -> of(Measure.LEARNING_RATE).chart();
            case SHARPNESS -> SharpnessChart.over(of(Measure.LOSS), drawing.memory());
        };
        chart.draw(drawing, bounds);
    }

    private RaceChart of(Measure measure) {
        NetworkView.Clock clock = moment.view().get(NetworkView.CLOCK);
        int rows = data().dataset(moment.experiment().seed()).train().rows();
        Map<Integer, Double> perStep = new HashMap<>();
        for (Runner runner : moment.experiment().racing()) {
            double epochs = 1.0 / batchesPerEpoch(runner, rows);
            perStep.put(
                    runner.lane(),
                    switch (clock) {
                                case UPDATE -> 1;
                                case EPOCH -> epochs;
                                case SAMPLES -> epochs * rows;
                            }
                            * 1.0);
        }
        return new RaceChart(moment, measure, Text.of("inside.axis." + Choice.keyOf(clock)), perStep);
    }

    private Chart withNoiseFloor(Chart chart) {
        OptionalDouble floor = data().noiseFloor(moment.experiment().seed());
        if (floor.isEmpty()) return chart;
        return new Chart(
                chart.title(),
                Text.of("inside.noiseFloor", chart.note()),
                chart.xLabel(),
                chart.xSpan(),
                new WithFloor(chart.source(), chart.xSpan().high(), floor.getAsDouble()),
                chart.playhead(),
                chart.heads());
    }

    private DataSource data() {
        return ((Training) moment.experiment().problem()).data();
    }
}
