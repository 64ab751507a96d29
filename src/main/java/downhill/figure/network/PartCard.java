package downhill.figure.network;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.network.Link;
import downhill.surface.Position;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;

/** Beside the pointer, a parameter's value and gradient and, for a unit, its map at a larger size. */
record PartCard(Moment moment, Trainee trainee, Link link, Position at) implements Figure {
    private static final double ENLARGED = 140;

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Theme theme = drawing.theme();
        int column = link.layer() + 1;
        Map<String, String> facts = new LinkedHashMap<>();
        UnitMaps maps = link.isBias() ? UnitMaps.of(trainee, moment, drawing.memory(), 64) : null;
        if (maps != null) {
            DoubleSummaryStatistics range = maps.range(column, link.to());
            if (range.getMin() == range.getMax()) facts.put("inside.edit.value", Numbers.reading(range.getMin()));
            else
                facts.put(
                        "inside.range",
                        Text.of("inside.fromTo", Numbers.brief(range.getMin(), 2), Numbers.brief(range.getMax(), 2)));
        }
        if (column > 0) {
            int index = link.index(trainee.mlp());
            facts.put(link.isBias() ? "inside.bias" : "inside.weight", Numbers.reading(trainee.theta()[index]));
            facts.put("inside.gradient", Numbers.reading(trainee.gradient()[index]));
        }
        String title = link.isBias() ? trainee.nameOf(column, link.to()) : trainee.nameOf(link);
        double textWidth = Math.clamp(Type.LABEL.width(title), 170, 300);
        double width = 24 + textWidth + (maps == null ? 0 : ENLARGED + 12);
        double height = maps == null ? 106 : ENLARGED + 24;
        double left =
                at.x() + 28 + width < bounds.right() ? at.x() + 28 : Math.max(bounds.x() + 1, at.x() - 28 - width);
        Box card = new Box(
                Math.floor(left),
                Math.floor(Math.max(bounds.y() + 1, Math.min(at.y() + 12, bounds.bottom() - height - 1))),
                width,
                height);
        drawing.fill(card.rounded(8), theme.stage());
        drawing.stroke(card.rounded(8), theme.muted(), 1);
        if (maps != null)
            maps.draw(drawing, column, link.to(), new Box(card.x() + 12, card.y() + 12, ENLARGED, ENLARGED));
        double x = card.right() - 12 - textWidth;
        double y = card.y() + 20;
        drawing.text(Type.LABEL.fitted(title, textWidth), x, y, Type.LABEL, theme.text(), Align.LEFT);
        for (Map.Entry<String, String> fact : facts.entrySet()) {
            y += 22;
            drawing.text(Text.of(fact.getKey()), x, y, Type.BODY, theme.muted(), Align.LEFT);
            drawing.text(fact.getValue(), card.right() - 12, y, Type.BODY, theme.text(), Align.RIGHT);
        }
        if (column > 0)
            drawing.text(Text.of("inside.clickToEdit"), x, card.bottom() - 18, Type.HINT, theme.muted(), Align.LEFT);
    }
}
