package downhill.figure.data;

import downhill.data.Dataset;
import downhill.data.Task;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.text.Numbers;
import downhill.text.Text;

/** The selected runner's map or fit, with its scores beside it where there is room. */
public record ScoredFit(Moment moment) implements Figure {
    private static final double NARROWEST_WITH_SCORES = 560;
    private static final double SCORES = 190;
    private static final double CAPTIONS = 60;
    private static final Type NUMBER = new Type(26, true);

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Box room = bounds.inset(8, 6, 2, 6);
        moment.selected().ifPresent(progress -> {
            DecisionMap map = new DecisionMap(moment, progress.runner().lane(), true);
            if (bounds.width() >= NARROWEST_WITH_SCORES) {
                map.draw(drawing, room.inset(0, SCORES, 0, 0));
                drawScores(drawing, room.inset(0, 0, 0, room.width() - SCORES + 16), progress);
            } else {
                // A map is never much taller than it is wide, so in a tall room it goes in the middle.
                double spare = Math.max(0, room.height() - room.width() - CAPTIONS);
                map.draw(drawing, drawName(drawing, room.inset(Math.floor(spare / 2), 0, 0, 0), progress.runner()));
            }
        });
    }

    /** Says whose fit this is, if others are racing, and returns the room below. */
    private Box drawName(Drawing drawing, Box box, Runner runner) {
        if (moment.snapshot().runners().size() == 1) return box;
        Theme theme = drawing.theme();
        drawing.fill(Marker.shape(runner.lane(), box.x() + 9, box.y() + 12, 6.5), theme.runner(runner.lane()));
        String name = Type.HEADING.fitted(runner.name(), box.width() - 24);
        drawing.text(name, box.x() + 24, box.y() + 12, Type.HEADING, theme.text(), Align.LEFT);
        return box.inset(26, 0, 0, 0);
    }

    /** One large number for each split that has rows and is not sealed. */
    private void drawScores(Drawing drawing, Box bounds, Progress progress) {
        Theme theme = drawing.theme();
        Dataset data = DataView.data(moment);
        // Accuracy, and an error in a table's own units, say more than the loss does.
        boolean measured = data.task() == Task.CLASSIFICATION
                || DataView.source(moment).table().isPresent();
        Box box = drawName(drawing, bounds, progress.runner());
        String measure = measured ? ScoreTable.measures(data).getFirst() : Text.of("metrics.loss");
        drawing.text(measure, box.x() + 2, box.y() + 12, Type.HEADING, theme.text(), Align.LEFT);
        double y = box.y() + 44;
        for (Split split : Split.values()) {
            Score score =
                    ScoreTable.score(moment, progress, split, drawing.memory()).orElse(Score.NONE);
            if (!score.exists()) continue;
            String value = measured
                    ? ScoreTable.readings(data, split, score, drawing.memory()).getFirst()
                    : Numbers.reading(score.loss());
            DataPoints.dot(drawing, split, Marker.circle(box.x() + 9, y, 4.5), theme.text());
            drawing.text(ScoreTable.label(split), box.x() + 24, y, Type.BODY, theme.muted(), Align.LEFT);
            drawing.text(value, box.x() + 24, y + 26, NUMBER, theme.text(), Align.LEFT);
            y += 66;
        }
    }
}
