package downhill.figure.network;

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
import downhill.optimizer.EarlyStopping;
import downhill.optimizer.Score;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Each runner's predictions, loss and accuracy, side by side. If not all fit, those around the selected one are shown. */
public record ResultStrip(Moment moment) implements Figure {
    private static final double GAP = 10;
    private static final double NARROWEST = 112;
    private static final double WIDEST = 340;
    private static final double NUMBERS = 108;
    private static final Type KEY_NUMBER = new Type(19, true);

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
        double pitch = Math.min(WIDEST, Math.floor((row.width() + GAP) / count));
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
        Map<String, String> readings = readings(progress, roomy ? "inside.card." : "inside.smallCard.");
        double pitch = roomy ? 52 : Math.min(40, (box.height() - 32) / 2);
        double y = roomy ? nameY + 28 : map.y() + 6;
        for (Map.Entry<String, String> reading : readings.entrySet()) {
            drawing.text(
                    Type.HINT.fitted(reading.getKey(), box.right() - x - 3),
                    x,
                    y,
                    Type.HINT,
                    theme.muted(),
                    Align.LEFT);
            drawing.text(
                    reading.getValue(),
                    x,
                    y + (roomy ? 22 : 16),
                    roomy ? KEY_NUMBER : Type.LABEL,
                    theme.text(),
                    Align.LEFT);
            y += pitch;
        }
    }

    private static Map<String, String> readings(Progress progress, String prefix) {
        Map<String, String> readings = new LinkedHashMap<>();
        Score train = progress.now().train();
        Score validation = progress.now().validation();
        EarlyStopping.Best best = progress.descent().best;
        if (progress.diverged()) {
            readings.put(Text.of(prefix + "diverged"), Numbers.count(progress.step()));
        } else if (best != null && progress.descent().hasStopped()) {
            readings.put(Text.of(prefix + "backAt"), Numbers.count(best.step()));
        } else {
            readings.put(Text.of(prefix + "trainLoss"), Numbers.reading(train.loss()));
        }
        if (validation.hasAccuracy()) {
            readings.put(Text.of(prefix + "validationAccuracy"), Numbers.percent(validation.accuracy()));
        } else if (validation.exists()) {
            readings.put(Text.of(prefix + "validationLoss"), Numbers.reading(validation.loss()));
        } else if (train.hasAccuracy()) {
            readings.put(Text.of(prefix + "trainAccuracy"), Numbers.percent(train.accuracy()));
        }
        return readings;
    }
}
