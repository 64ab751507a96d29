package downhill.figure.network;

import downhill.data.Batches;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Marker;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.figure.data.DecisionMap;
import downhill.figure.data.ScoreTable;
import downhill.network.Widths;
import downhill.optimizer.EarlyStopping;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One runner's name, predictions and most telling numbers.
 *
 * @param upright whether the numbers go below the picture, and not beside it
 */
record ResultCard(Moment moment, Progress progress, boolean upright) implements Figure {
    private static final double COLUMN = 116;
    private static final double NUMBERS = 108;
    private static final Type KEY_NUMBER = new Type(19, true);

    private record Fact(String name, String value) {}

    @Override
    public void draw(Drawing drawing, Box box) {
        if (upright) drawUpright(drawing, box);
        else if (box.height() < 130 && box.width() >= 190) drawLow(drawing, box);
        else drawWide(drawing, box);
    }

    private void drawUpright(Drawing drawing, Box box) {
        boolean roomy = box.width() >= 200 && box.height() >= 230;
        drawFrame(drawing, box, box.x() + 8, box.y() + 16);
        Box map = box.inset(30, 8, roomy ? 52 : 42, 8);
        new DecisionMap(moment, progress.runner().lane(), false).draw(drawing, map);
        List<Fact> facts = facts(drawing.memory(), roomy ? "inside.card." : "inside.smallCard.");
        if (map.width() < 140) {
            for (int i = 0; i < 2; i++)
                drawFactInLine(drawing, facts.get(i), new Box(map.x(), map.bottom() + 13 + 17 * i, map.width(), 0));
            return;
        }
        int count = Math.min(facts.size(), Math.max(2, (int) (map.width() / (COLUMN + 30))));
        double pitch = map.width() / count;
        for (int i = 0; i < count; i++) {
            Box cell = new Box(map.x() + i * pitch + 2, map.bottom() + 13, pitch - 4, 0);
            drawFact(drawing, facts.get(i), cell, roomy);
        }
    }

    /** The picture has the whole height, and each number a line beside it. */
    private void drawLow(Drawing drawing, Box box) {
        double side = Math.floor(Math.min(box.height() - 16, box.width() - 131));
        Box map = new Box(box.x() + 8, Math.floor(box.centerY() - side / 2), side, side);
        double x = map.right() + 8;
        drawFrame(drawing, box, x, box.centerY() - 25);
        new DecisionMap(moment, progress.runner().lane(), false).draw(drawing, map);
        List<Fact> facts = facts(drawing.memory(), "inside.smallCard.");
        double width = Math.min(box.right() - x - 8, 130);
        for (int i = 0; i < 2; i++)
            drawFactInLine(drawing, facts.get(i), new Box(x, box.centerY() + 3 + 22 * i, width, 0));
    }

    private void drawWide(Drawing drawing, Box box) {
        boolean roomy = box.width() >= 200 && box.height() >= 130;
        double side = Math.floor(
                roomy
                        ? Math.min(box.height() - 20, box.width() - NUMBERS - 24)
                        : Math.min(box.height() - 38, box.width() - 76));
        Box map = new Box(box.x() + 8, roomy ? Math.floor(box.centerY() - side / 2) : box.y() + 30, side, side);
        double x = map.right() + (roomy ? 10 : 6);
        double nameY = roomy ? box.centerY() - 52 : box.y() + 16;
        drawFrame(drawing, box, roomy ? x : map.x(), nameY);
        new DecisionMap(moment, progress.runner().lane(), false).draw(drawing, map);
        List<Fact> facts = facts(drawing.memory(), roomy ? "inside.card." : "inside.smallCard.");
        int columns = Math.max(1, (int) ((box.right() - x) / COLUMN));
        double room = columns == 1 ? box.right() - x - 3 : COLUMN - 8;
        double pitch = roomy ? 52 : Math.min(40, (box.height() - 32) / 2);
        for (int i = 0; i < Math.min(facts.size(), 2 * columns); i++) {
            double top = (roomy ? nameY + 28 : map.y() + 6) + i % 2 * pitch;
            drawFact(drawing, facts.get(i), new Box(x + Math.floorDiv(i, 2) * COLUMN, top, room, 0), roomy);
        }
    }

    private void drawFrame(Drawing drawing, Box box, double nameX, double nameY) {
        Theme theme = drawing.theme();
        Runner runner = progress.runner();
        boolean selected = runner.lane() == moment.selectedLane();
        drawing.layer(List.of(runner.lane(), runner.name(), selected, upright), box, layer -> {
            layer.fill(box.rounded(8), selected ? theme.accent() : theme.border());
            layer.fill(box.inset(selected ? 2 : 1).rounded(selected ? 6 : 7), upright ? theme.stage() : theme.panel());
            layer.fill(Marker.shape(runner.lane(), nameX + 7, nameY, 6.5), theme.runner(runner.lane()));
            layer.text(
                    Type.LABEL.fitted(runner.name(), box.right() - nameX - 25),
                    nameX + 20,
                    nameY,
                    Type.LABEL,
                    theme.text(),
                    Align.LEFT);
        });
    }

    private static void drawFactInLine(Drawing drawing, Fact fact, Box line) {
        String value = Type.LABEL.fitted(fact.value, 0.6 * line.width());
        String name = Type.HINT.fitted(fact.name, line.width() - Type.LABEL.width(value) - 3);
        drawing.text(name, line.x(), line.y(), Type.HINT, drawing.theme().muted(), Align.LEFT);
        drawing.text(value, line.right(), line.y(), Type.LABEL, drawing.theme().text(), Align.RIGHT);
    }

    /** The name goes along the line, and the value under it. */
    private static void drawFact(Drawing drawing, Fact fact, Box line, boolean large) {
        Theme theme = drawing.theme();
        Type number = large ? KEY_NUMBER : Type.LABEL;
        drawing.text(
                Type.HINT.fitted(fact.name, line.width()), line.x(), line.y(), Type.HINT, theme.muted(), Align.LEFT);
        drawing.text(
                number.fitted(fact.value, line.width()),
                line.x(),
                line.y() + (large ? 22 : 16),
                number,
                theme.text(),
                Align.LEFT);
    }

    /** The most telling first, since a narrow card has room for only two. */
    private List<Fact> facts(Memory memory, String prefix) {
        List<Fact> facts = new ArrayList<>();
        BiConsumer<String, String> add = (key, value) -> facts.add(new Fact(Text.of(prefix + key), value));
        Score train = progress.now().train();
        Score validation = progress.now().validation();
        EarlyStopping.Best best = progress.descent().best;
        if (progress.diverged()) add.accept("diverged", Numbers.count(progress.step()));
        else if (best != null && progress.descent().hasStopped()) add.accept("backAt", Numbers.count(best.step()));
        else add.accept("trainLoss", Numbers.reading(train.loss()));
        ScoreTable.score(moment, progress, Split.TEST, memory)
                .filter(Score::exists)
                .ifPresent(test -> add.accept("testLoss", Numbers.reading(test.loss())));
        if (validation.hasAccuracy()) add.accept("validationAccuracy", Numbers.percent(validation.accuracy()));
        if (validation.exists()) add.accept("validationLoss", Numbers.reading(validation.loss()));
        if (train.hasAccuracy()) add.accept("trainAccuracy", Numbers.percent(train.accuracy()));
        Trainee trainee = Trainee.of(moment.experiment(), progress);
        add.accept("layers", Widths.format(trainee.mlp().hidden()));
        add.accept(
                "batch",
                Numbers.count(Math.min(
                        train.rows(),
                        progress.runner().settingsAt(progress.step()).get(Batches.SIZE))));
        add.accept("parameters", Numbers.count(trainee.mlp().size()));
        add.accept("epochs", Numbers.count(trainee.epochs()));
        return facts;
    }
}
