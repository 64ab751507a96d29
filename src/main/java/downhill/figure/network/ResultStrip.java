package downhill.figure.network;

import downhill.data.Batches;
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
import downhill.figure.data.DecisionMap;
import downhill.network.Widths;
import downhill.optimizer.EarlyStopping;
import downhill.optimizer.Score;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Each runner's predictions, loss and accuracy, side by side. If not all fit, those around the selected one are shown. */
public record ResultStrip(Moment moment) implements Figure {
    private static final double GAP = 10;
    private static final double NARROWEST = 112;
    private static final double COLUMN = 116;
    private static final double NUMBERS = 108;
    private static final Type KEY_NUMBER = new Type(19, true);

    private record Fact(String name, String value) {}

    private record Card(Progress progress, Box box) {}

    public Optional<Integer> laneAt(Box bounds, double x, double y) {
        return cards(bounds).stream()
                .filter(card -> card.box.contains(x, y))
                .map(card -> card.progress.runner().lane())
                .findFirst();
    }

    private List<Card> cards(Box bounds) {
        List<Progress> runners = moment.snapshot().runners();
        int fitting = Math.max(1, (int) ((bounds.width() - 32 + GAP) / (NARROWEST + GAP)));
        int count = Math.min(runners.size(), fitting);
        Box row = bounds.inset(1, count < runners.size() ? 44 : 16, 1, 16);
        int selected = moment.selected().map(runners::indexOf).orElse(0);
        int first = Math.min(selected / fitting * fitting, runners.size() - count);
        double pitch = Math.floor((row.width() + GAP) / count);
        return IntStream.range(0, count)
                .mapToObj(i -> new Card(
                        runners.get(first + i), new Box(row.x() + i * pitch, row.y(), pitch - GAP, row.height())))
                .toList();
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        List<Card> cards = cards(bounds);
        cards.forEach(card -> draw(drawing, card.progress, card.box));
        int hidden = moment.snapshot().runners().size() - cards.size();
        Color muted = drawing.theme().muted();
        if (hidden > 0)
            drawing.text(
                    Text.of("inside.more", hidden),
                    bounds.right() - 24,
                    bounds.centerY(),
                    Type.BODY,
                    muted,
                    Align.CENTER);
        if (cards.isEmpty())
            drawing.text(Text.of("inside.nobody"), bounds.centerX(), bounds.centerY(), Type.BODY, muted, Align.CENTER);
    }

    private void draw(Drawing drawing, Progress progress, Box box) {
        Theme theme = drawing.theme();
        Runner runner = progress.runner();
        boolean selected = runner.lane() == moment.selectedLane();
        boolean roomy = box.width() >= 200 && box.height() >= 130;
        double side = Math.floor(
                roomy
                        ? Math.min(box.height() - 20, box.width() - NUMBERS - 24)
                        : Math.min(box.height() - 38, box.width() - 76));
        Box map = new Box(box.x() + 8, roomy ? Math.floor(box.centerY() - side / 2) : box.y() + 30, side, side);
        double x = map.right() + (roomy ? 10 : 6);
        double nameX = roomy ? x : map.x();
        double nameY = roomy ? box.centerY() - 52 : box.y() + 16;
        drawing.layer(List.of(runner.lane(), runner.name(), selected), box, layer -> {
            layer.fill(box.rounded(8), selected ? theme.accent() : theme.border());
            layer.fill(box.inset(selected ? 2 : 1).rounded(selected ? 6 : 7), theme.panel());
            layer.fill(Marker.shape(runner.lane(), nameX + 7, nameY, 6.5), theme.runner(runner.lane()));
            layer.text(
                    Type.LABEL.fitted(runner.name(), box.right() - nameX - 25),
                    nameX + 20,
                    nameY,
                    Type.LABEL,
                    theme.text(),
                    Align.LEFT);
        });
        new DecisionMap(moment, runner.lane(), false).draw(drawing, map);
        List<Fact> facts = facts(progress, roomy ? "inside.card." : "inside.smallCard.");
        int columns = Math.max(1, (int) ((box.right() - x) / COLUMN));
        double room = columns == 1 ? box.right() - x - 3 : COLUMN - 8;
        double pitch = roomy ? 52 : Math.min(40, (box.height() - 32) / 2);
        for (int i = 0; i < Math.min(facts.size(), 2 * columns); i++) {
            double left = x + Math.floorDiv(i, 2) * COLUMN;
            double top = (roomy ? nameY + 28 : map.y() + 6) + i % 2 * pitch;
            Type number = roomy ? KEY_NUMBER : Type.LABEL;
            drawing.text(Type.HINT.fitted(facts.get(i).name, room), left, top, Type.HINT, theme.muted(), Align.LEFT);
            drawing.text(
                    number.fitted(facts.get(i).value, room),
                    left,
                    top + (roomy ? 22 : 16),
                    number,
                    theme.text(),
                    Align.LEFT);
        }
    }

    /** The most telling first, since a narrow card has room for only two. */
    private List<Fact> facts(Progress progress, String prefix) {
        List<Fact> facts = new ArrayList<>();
        BiConsumer<String, String> add = (key, value) -> facts.add(new Fact(Text.of(prefix + key), value));
        Score train = progress.now().train();
        Score validation = progress.now().validation();
        EarlyStopping.Best best = progress.descent().best;
        if (progress.diverged()) add.accept("diverged", Numbers.count(progress.step()));
        else if (best != null && progress.descent().hasStopped()) add.accept("backAt", Numbers.count(best.step()));
        else add.accept("trainLoss", Numbers.reading(train.loss()));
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
