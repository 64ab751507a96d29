package downhill.figure.network;

import downhill.analysis.Background;
import downhill.analysis.Sharpness;
import downhill.data.Dataset;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.experiment.Sample;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.chart.Chart;
import downhill.figure.chart.RaceChart;
import downhill.figure.chart.Series;
import downhill.figure.data.DataView;
import downhill.optimizer.Sgd;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The top Hessian eigenvalue against 2/η, for the selected runner and for each that uses plain descent. */
final class SharpnessChart {
    /** @param known the last step of the runner's record, which a lesson cuts short while it asks what will happen */
    private record Followed(int lane, boolean plain, double xPerStep, List<Sharpness> checks, int known) {
        double valueIfKnown(Sharpness check) {
            return check.step() <= known ? check.value() : Double.NaN;
        }

        Series curve(ToDoubleFunction<Sharpness> value, Series.Style style) {
            return new Series(
                    lane,
                    checks.stream()
                            .mapToDouble(check -> check.step() * xPerStep)
                            .toArray(),
                    checks.stream().mapToDouble(value).toArray(),
                    style);
        }
    }

    private record Curves(List<Followed> all) implements Chart.Source {
        @Override
        public List<Series> curves() {
            return all.stream()
                    .flatMap(series -> Stream.of(
                            series.curve(check -> series.plain ? check.limit() : Double.NaN, Series.Style.DASHED),
                            series.curve(series::valueIfKnown, Series.Style.PLAIN)))
                    .toList();
        }
    }

    /** Each runner that is followed takes a thread and a copy of its network. */
    private static final int MOST_RUNNERS = 4;

    private SharpnessChart() {}

    /** On the axis and at the playhead of another chart. */
    static Chart over(RaceChart race, Memory memory) {
        Moment moment = race.moment();
        List<Progress> followed = moment.selectedLast().stream()
                .filter(each -> each.runner().lane() == moment.selectedLane()
                        || each.runner().optimizer() instanceof Sgd)
                .toList();
        List<Followed> all = new ArrayList<>();
        List<Chart.Head> heads = new ArrayList<>();
        boolean finished = true;
        for (Progress progress : followed.subList(Math.max(0, followed.size() - MOST_RUNNERS), followed.size())) {
            Runner runner = progress.runner();
            Experiment alone = moment.experiment().withRunners(List.of(runner.recipe()));
            Optional<Background.Result<List<Sharpness>>> result = memory.<List<Sharpness>>gradually(
                            "sharpness " + runner.lane(), alone, publish -> Sharpness.along(alone, runner, publish))
                    .filter(Background.Result::current);
            finished &= result.map(Background.Result::finished).orElse(false);
            Followed series = new Followed(
                    runner.lane(),
                    runner.optimizer() instanceof Sgd,
                    race.xPerStep().getOrDefault(runner.lane(), 1.0),
                    result.map(Background.Result::value).orElse(List.of()),
                    progress.trace().stream().mapToInt(Sample::step).reduce(progress.step(), Math::max));
            all.add(series);
            series.checks.stream()
                    .filter(check -> check.step() <= progress.step())
                    .reduce((_, later) -> later)
                    .ifPresent(
                            check -> heads.add(new Chart.Head(runner, check.step() * series.xPerStep, check.value())));
        }
        double done = all.stream()
                .mapToDouble(each -> each.checks.size() / (Sharpness.CHECKS + 1.0))
                .average()
                .orElse(1);
        String about =
                Text.of(all.stream().anyMatch(Followed::plain) ? "inside.sharpness.note" : "inside.sharpness.alone");
        String note = DataView.isSampled(moment)
                ? Text.of("inside.sharpness.sampled", about, Numbers.count(Dataset.SAMPLE))
                : about;
        Chart frame = race.chart();
        return new Chart(
                Text.of("inside.charted.sharpness"),
                finished ? note : Text.of("inside.sharpness.working", Numbers.percent(done)),
                frame.xLabel(),
                frame.xSpan(),
                new Curves(all),
                frame.playhead(),
                heads);
    }
}
