package downhill.figure.data;

import downhill.data.Dataset;
import downhill.experiment.Progress;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Type;
import downhill.figure.chart.Measure;
import downhill.figure.chart.RaceChart;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** The page of the Metrics tab that the view asks for. */
public record MetricsFigure(Moment moment) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        Box box = bounds.inset(6, 6, 4, 6);
        switch (moment.view().get(DataView.PAGE)) {
            case SCORES -> {
                // Room to spare goes to the loss, whose training and validation curves show the gap over time.
                double chart = box.width() >= 600 && box.height() >= 420 ? Math.floor(0.4 * box.height()) : 0;
                moment.selected().ifPresent(selected -> drawScores(drawing, box.inset(0, 0, chart, 0), selected));
                if (chart > 0)
                    new RaceChart(moment, Measure.LOSS).draw(drawing, bounds.inset(bounds.height() - chart, 0, 0, -10));
            }
            case FOLDS -> new FoldTable(moment).draw(drawing, box);
            case SEEDS -> new SeedOverlay(moment).draw(drawing, box);
        }
    }

    /** Two parts side by side or, in a tall box, one above the other. The second is about square. */
    static List<Box> halves(Box box, double firstHeight) {
        if (box.width() < 600 && box.height() > firstHeight + 170) {
            return List.of(new Box(box.x(), box.y(), box.width(), firstHeight), box.inset(firstHeight + 12, 0, 0, 0));
        }
        double second = Math.min(0.44 * box.width(), box.height());
        return List.of(box.inset(0, second + 28, 0, 0), box.inset(0, 0, 0, box.width() - second));
    }

    private void drawScores(Drawing drawing, Box bounds, Progress selected) {
        Dataset data = DataView.data(moment);
        Split split = Confusion.split(moment);
        List<Progress> runners = moment.snapshot().runners();
        List<Box> halves = halves(bounds, 28 + 24 * Math.min(runners.size() + 1, 7));
        Box room = Sheet.titled(
                drawing,
                halves.get(0),
                Text.of("metrics.scores." + Choice.keyOf(split)),
                Text.of(
                        split == moment.view().get(DataView.SPLIT) ? "metrics.rowsAtStep" : "metrics.rowsInstead",
                        Numbers.count(data.examples(split).rows()),
                        Numbers.count(moment.snapshot().step())));
        List<String> measures = ScoreTable.measures(data);
        // RMSE says what the loss does, so in a narrow table the loss gives way.
        int losses = measures.size() > 1 && room.width() < 290 ? 0 : 1;
        List<String> headings = Stream.concat(Stream.of(Text.of("metrics.loss")).limit(losses), measures.stream())
                .toList();
        Sheet sheet = Sheet.ofRunners(
                drawing, room, runners.stream().map(Progress::runner).toList(), headings.size(), 52);
        sheet.headings(headings);
        for (int row = 1; row <= Math.min(runners.size(), sheet.capacity()); row++) {
            Progress progress = runners.get(row - 1);
            sheet.begin(
                    row,
                    progress.runner(),
                    progress.runner().lane() == selected.runner().lane());
            Score score =
                    ScoreTable.score(moment, progress, split, drawing.memory()).orElse(Score.NONE);
            if (losses > 0)
                sheet.put(
                        row,
                        0,
                        Numbers.reading(score.loss()),
                        Type.BODY,
                        drawing.theme().text());
            List<String> readings = ScoreTable.readings(data, split, score, drawing.memory());
            for (int i = 0; i < readings.size(); i++)
                sheet.put(
                        row,
                        i + losses,
                        readings.get(i),
                        Type.LABEL,
                        drawing.theme().text());
        }
        new Confusion(moment, selected, true).draw(drawing, halves.get(1));
    }
}
