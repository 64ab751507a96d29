package downhill.figure.data;

import downhill.analysis.CrossValidation;
import downhill.data.Dataset;
import downhill.data.Spread;
import downhill.data.Task;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Score;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cross-validation as a table of runners by folds, which fills in as each is trained. */
record FoldTable(Moment moment) implements Figure {
    private static final double NARROWEST = 50;

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Experiment experiment = moment.experiment();
        int folds = moment.view().get(DataView.FOLDS);
        Dataset data = DataView.data(moment);
        int rows = data.train().rows() + data.validation().rows();
        Box room = Sheet.titled(
                drawing,
                bounds,
                Text.of("metrics.folds.title", folds),
                Text.of("metrics.folds.note", Numbers.count(experiment.steps())));
        if (folds > rows) {
            drawVerdict(drawing, room, room.y() + 12, Text.of("metrics.folds.tooMany", folds, rows));
            return;
        }
        drawing.memory()
                .<CrossValidation>gradually(
                        "folds", List.of(experiment, folds), publish -> CrossValidation.run(experiment, folds, publish))
                .ifPresent(result -> drawTable(drawing, room, result.value(), data.task() == Task.CLASSIFICATION));
    }

    private void drawTable(Drawing drawing, Box room, CrossValidation table, boolean classes) {
        Theme theme = drawing.theme();
        Sheet.progress(drawing, room, table.progress());
        List<String> totals = Stream.of("metrics.mean", "metrics.deviation", "metrics.accuracy")
                .limit(classes ? 3 : 2)
                .map(Text::of)
                .toList();
        Box box = room.inset(0, 0, 30, 0);
        Sheet sheet = Sheet.ofRunners(drawing, box, table.runners(), table.folds() + totals.size(), 72);
        if (sheet.columnWidth() < 64) {
            // The mean matters most, so the other totals give way first, and then the folds that do not fit.
            totals = totals.subList(0, 1);
            int fitting = (int) ((box.width() - sheet.nameWidth()) / NARROWEST);
            sheet = Sheet.ofRunners(
                    drawing, box, table.runners(), Math.max(2, Math.min(table.folds() + 1, fitting)), 72);
        }
        int shown = sheet.columns() - totals.size();
        for (int fold = 0; fold < shown; fold++) {
            String heading = Type.HINT.fitted(Text.of("metrics.fold", fold + 1), sheet.columnWidth() - 4);
            drawing.text(heading, sheet.cell(0, fold).centerX(), sheet.y(0), Type.HINT, theme.muted(), Align.CENTER);
        }
        for (int j = 0; j < totals.size(); j++) sheet.put(0, shown + j, totals.get(j), Type.HINT, theme.muted());
        DoubleSummaryStatistics logs = table.scores().stream()
                .flatMap(List::stream)
                .mapToDouble(score -> Math.log(score.loss()))
                .filter(Double::isFinite)
                .summaryStatistics();
        int count = Math.min(table.runners().size(), sheet.capacity());
        for (int i = 0; i < count; i++) {
            Runner runner = table.runners().get(i);
            sheet.begin(i + 1, runner, table.best().orElse(-1) == i);
            List<Score> scores = table.scores().get(i);
            for (int fold = 0; fold < shown; fold++) {
                Box cell = sheet.cell(i + 1, fold).inset(3, 0, 2, 3);
                drawing.fill(cell.rounded(4), theme.panel());
                if (fold >= scores.size()) continue;
                double loss = scores.get(fold).loss();
                // The lower the loss, the stronger the colour.
                double merit = (logs.getMax() - Math.log(loss)) / Math.max(1e-9, logs.getMax() - logs.getMin());
                drawing.fill(
                        cell.rounded(4),
                        Theme.faded(theme.positive(), 0.06 + 0.36 * (merit > 0 ? Math.min(merit, 1) : 0)));
                drawing.text(
                        Numbers.reading(loss),
                        cell.centerX(),
                        cell.centerY(),
                        sheet.columnWidth() < 60 ? Type.HINT : Type.BODY,
                        theme.text(),
                        Align.CENTER);
            }
            if (scores.isEmpty()) continue;
            Spread loss = table.spread(i, Score::loss);
            List<String> cells = List.of(
                    Numbers.reading(loss.mean()),
                    Numbers.reading(loss.deviation()),
                    Numbers.percent(table.spread(i, Score::accuracy).mean()));
            for (int j = 0; j < totals.size(); j++)
                sheet.put(
                        i + 1,
                        shown + j,
                        cells.get(j),
                        j == 0 ? Type.LABEL : Type.BODY,
                        j == 1 ? theme.muted() : theme.text());
        }
        drawVerdict(drawing, room, sheet.y(count) + sheet.rowHeight() / 2 + 18, verdict(table));
    }

    private static String verdict(CrossValidation table) {
        if (table.progress() < 1) return Text.of("metrics.working", Numbers.percent(table.progress()));
        if (table.best().isEmpty()) return "";
        int best = table.best().getAsInt();
        long won = IntStream.range(0, table.folds())
                .filter(fold -> table.scores().stream()
                        .noneMatch(other -> other.get(fold).loss()
                                < table.scores().get(best).get(fold).loss()))
                .count();
        return Text.of("metrics.folds.best", table.runners().get(best).name(), won, table.folds());
    }

    private static void drawVerdict(Drawing drawing, Box room, double y, String text) {
        drawing.text(
                Type.BODY.fitted(text, room.width()),
                room.x(),
                y,
                Type.BODY,
                drawing.theme().text(),
                Align.LEFT);
    }
}
