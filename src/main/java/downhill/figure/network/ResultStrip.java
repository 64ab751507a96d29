package downhill.figure.network;

import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Type;
import downhill.text.Text;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Each runner's predictions, loss and accuracy, side by side. If not all fit, those around the selected one are shown. */
public record ResultStrip(Moment moment) implements Figure {
    private static final double GAP = 10;
    private static final double NARROWEST = 112;

    /** From this height on, the strip has a stage to itself, and the cards give their room to the pictures. */
    private static final double GALLERY = 280;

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
        int rows = bounds.height() >= GALLERY && runners.size() > 3 ? 2 : 1;
        int count = Math.min(runners.size(), rows * fitting);
        int columns = Math.ceilDiv(count, rows);
        Box row = bounds.inset(1, count < runners.size() ? 44 : 16, 1, 16);
        int selected = moment.selected().map(runners::indexOf).orElse(0);
        int first = Math.min(selected / (rows * fitting) * rows * fitting, runners.size() - count);
        double pitch = Math.floor((row.width() + GAP) / columns);
        double rowPitch = Math.floor((row.height() + GAP) / rows);
        return IntStream.range(0, count)
                .mapToObj(i -> new Card(
                        runners.get(first + i),
                        new Box(
                                row.x() + i % columns * pitch,
                                row.y() + Math.floorDiv(i, columns) * rowPitch,
                                pitch - GAP,
                                rowPitch - GAP)))
                .toList();
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        List<Card> cards = cards(bounds);
        cards.forEach(
                card -> new ResultCard(moment, card.progress, isUpright(card.box, bounds)).draw(drawing, card.box));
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

    private static boolean isUpright(Box card, Box bounds) {
        return bounds.height() >= GALLERY || card.height() >= Math.max(170, 0.9 * card.width());
    }
}
