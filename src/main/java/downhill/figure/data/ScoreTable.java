package downhill.figure.data;

import downhill.analysis.Evaluation;
import downhill.data.Dataset;
import downhill.data.Spread;
import downhill.data.Task;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The selected runner's scores on each split. The test score stays sealed until the view asks for it. */
public record ScoreTable(Moment moment) implements Figure {
    public static final double ROW = 26;
    public static final double HEIGHT = 4 * ROW;

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Dataset data = DataView.data(moment);
        Theme theme = drawing.theme();
        List<String> headings = Stream.concat(
                        Stream.of(Text.of("metrics.points"), Text.of("metrics.loss")), measures(data).stream())
                .toList();
        // In a narrow table the count of points gives way.
        int skipped = bounds.width() < 96 + 70 * headings.size() ? 1 : 0;
        Sheet sheet = new Sheet(drawing, bounds.inset(0, 4, 0, 4), 96, headings.size() - skipped, bounds.height() / 4);
        sheet.headings(headings.subList(skipped, headings.size()));
        int row = 0;
        for (Split split : Split.values()) {
            sheet.begin(++row, label(split), Type.BODY);
            DataPoints.dot(drawing, split, Marker.circle(bounds.x() + 11, sheet.y(row), 4.5), theme.text());
            if (skipped == 0)
                sheet.put(row, 0, Numbers.count(data.examples(split).rows()), Type.BODY, theme.muted());
            Optional<Score> score =
                    moment.selected().flatMap(progress -> score(moment, progress, split, drawing.memory()));
            if (score.isEmpty()) {
                if (split == Split.TEST && data.test().rows() > 0)
                    sheet.put(row, sheet.columns() - 1, Text.of("metrics.sealed"), Type.HINT, theme.muted());
                continue;
            }
            List<String> cells = Stream.concat(
                            Stream.of(Numbers.reading(score.get().loss())),
                            readings(data, split, score.get(), drawing.memory()).stream())
                    .toList();
            for (int i = 0; i < cells.size(); i++)
                sheet.put(row, i + 1 - skipped, cells.get(i), Type.LABEL, theme.text());
        }
    }

    static String label(Split split) {
        return Text.of("metrics.split." + Choice.keyOf(split));
    }

    /** Nothing, for a test that is sealed. */
    public static Optional<Score> score(Moment moment, Progress progress, Split split, Memory memory) {
        return switch (split) {
            case TRAIN -> Optional.of(progress.now().train());
            case VALIDATION -> Optional.of(progress.now().validation());
            case TEST ->
                moment.view().get(DataView.TEST_SHOWN)
                        ? Optional.of(memory.remember(
                                List.of(DataView.state(moment, progress), split),
                                () -> tested(moment.experiment(), progress)))
                        : Optional.empty();
        };
    }

    private static Score tested(Experiment experiment, Progress progress) {
        return experiment
                .problem()
                .objective(experiment.seed(), progress.runner().settingsAt(progress.step()))
                .score(Split.TEST, progress.descent().theta);
    }

    static List<String> measures(Dataset data) {
        return data.task() == Task.CLASSIFICATION
                ? List.of(Text.of("metrics.accuracy"))
                : List.of(Text.of("metrics.rmse"), Text.of("metrics.rSquared"));
    }

    /** The values of the {@link #measures}. */
    static List<String> readings(Dataset data, Split split, Score score, Memory memory) {
        if (data.task() == Task.CLASSIFICATION) return List.of(Numbers.percent(score.accuracy()));
        Spread targets = memory.remember(
                List.of(data, split), () -> Spread.of(data.examples(split).targets()));
        double explained = Evaluation.rSquared(score, targets);
        return List.of(
                Numbers.quantity(Evaluation.rmse(score, data)),
                explained > -10 ? Numbers.fixed(explained, 3) : Numbers.quantity(explained));
    }
}
