package downhill.figure.chart;

import downhill.experiment.Progress;
import downhill.experiment.Sample;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.setting.Span;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A measure of every runner against the step.
 *
 * @param xPerStep the length of one of a runner's steps on the x axis, by lane; 1 for a lane that is not named
 */
public record RaceChart(Moment moment, Measure measure, String xLabel, Map<Integer, Double> xPerStep)
        implements Figure {
    public RaceChart(Moment moment, Measure measure) {
        this(moment, measure, Text.of("figure.step"), Map.of());
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        chart().draw(drawing, bounds);
    }

    public Chart chart() {
        List<Progress> runners = moment.selectedLast();
        double longest = runners.stream().mapToDouble(this::xPerStep).max().orElse(1);
        boolean validated = runners.stream().anyMatch(each -> !Double.isNaN(measure.validation(each.now())));
        boolean ahead = runners.stream()
                .anyMatch(each -> each.upTo(moment.experiment().steps()).size()
                        > each.upTo(each.step()).size());
        return new Chart(
                measure.label(),
                validated ? Text.of("figure.dashedIsValidation") : ahead ? Text.of("figure.faintIsAhead") : "",
                xLabel,
                new Span(0, Math.max(1, moment.experiment().steps()) * longest),
                new Traces(this),
                moment.snapshot().step() * longest,
                runners.stream()
                        .map(each -> new Chart.Head(each.runner(), each.step() * xPerStep(each), latest(each)))
                        .toList());
    }

    /** A step's size is known only if it was recorded. */
    private double latest(Progress progress) {
        double now = measure.of(progress.now());
        int next = progress.past().size();
        return Double.isNaN(now) && next < progress.trace().size()
                ? measure.of(progress.trace().get(next))
                : now;
    }

    private double xPerStep(Progress progress) {
        return xPerStep.getOrDefault(progress.runner().lane(), 1.0);
    }

    /** The curves do not depend on the playhead, so neither does this source's equality. */
    private record Traces(RaceChart chart) implements Chart.Source {
        @Override
        public List<Series> curves() {
            List<Series> curves = new ArrayList<>();
            for (Progress progress : chart.moment.selectedLast()) {
                boolean selected = progress.runner().lane() == chart.moment.selectedLane();
                curves.add(curve(progress, chart.measure::validation, Series.Style.DASHED));
                curves.add(curve(progress, chart.measure::of, selected ? Series.Style.SELECTED : Series.Style.PLAIN));
            }
            return curves;
        }

        private Series curve(Progress progress, ToDoubleFunction<Sample> value, Series.Style style) {
            List<Sample> samples = progress.upTo(chart.moment.experiment().steps());
            double xPerStep = chart.xPerStep(progress);
            return new Series(
                    progress.runner().lane(),
                    samples.stream()
                            .mapToDouble(sample -> sample.step() * xPerStep)
                            .toArray(),
                    samples.stream().mapToDouble(value).toArray(),
                    style);
        }

        private List<Object> identity() {
            Moment moment = chart.moment;
            List<Integer> lengths = moment.snapshot().runners().stream()
                    .map(each -> each.trace().size())
                    .toList();
            return List.of(lengths, moment.selectedLane(), chart.measure, chart.xPerStep, moment.experiment());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Traces traces && identity().equals(traces.identity());
        }

        @Override
        public int hashCode() {
            return identity().hashCode();
        }
    }
}
