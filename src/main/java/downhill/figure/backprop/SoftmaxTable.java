package downhill.figure.backprop;

import downhill.backprop.SoftmaxLoss;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.setting.Choice;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;

/** Softmax minus one-hot for each logit, to hold against its gradient, and the loss in both forms. */
record SoftmaxTable(SoftmaxLoss softmax, SoftmaxLoss.Form shown) {
    private static final Type HEAD = new Type(15, false);
    private static final Type CELL = new Type(18, true);

    void draw(Drawing drawing, Box box, double scale) {
        Theme theme = drawing.theme();
        Box table = Box.around(box.centerX(), box.centerY(), 720 * scale, box.height());
        Cells cells = (text, left, width, row, type, color) -> NodeCard.centred(
                drawing,
                text,
                new Box(table.x() + left * scale, table.y() + (12 + 25 * row) * scale, width * scale, 0),
                type,
                scale,
                color);
        cells.put(Text.of("backprop.softmax"), 40, 190, 0, HEAD, theme.muted());
        cells.put(Text.of("backprop.oneHot"), 240, 80, 0, HEAD, theme.muted());
        cells.put(Text.of("backprop.difference"), 330, 150, 0, HEAD, theme.muted());
        double[] probabilities = softmax.probabilities();
        for (int i = 0; i < probabilities.length; i++) {
            int row = i + 1;
            int hot = row == softmax.target() ? 1 : 0;
            Box bar = new Box(table.x() + 40 * scale, table.y() + (5 + 25 * row) * scale, 120 * scale, 14 * scale);
            drawing.fill(bar.rounded(3), theme.grid());
            drawing.fill(
                    new Box(bar.x(), bar.y(), bar.width() * probabilities[i], bar.height()).rounded(3), theme.muted());
            cells.put("z" + (char) ('₀' + row), 0, 36, row, CELL, theme.text());
            cells.put(Numbers.fixed(probabilities[i], 3), 166, 64, row, CELL, theme.text());
            cells.put(Numbers.count(hot), 240, 80, row, CELL, theme.text());
            cells.put(
                    NodeCard.number(probabilities[i] - hot),
                    330,
                    150,
                    row,
                    CELL,
                    NodeCard.ink(theme, probabilities[i] - hot));
        }
        drawing.rule(
                table.x() + 498 * scale, table.y(), table.x() + 498 * scale, table.y() + 100 * scale, theme.border());
        cells.put(Text.of("backprop.loss"), 630, 90, 0, HEAD, theme.muted());
        int row = 1;
        for (SoftmaxLoss.Form form : SoftmaxLoss.Form.values()) {
            double loss = softmax.loss(form);
            cells.put(
                    Text.of("backprop.form." + Choice.keyOf(form)),
                    510,
                    120,
                    row,
                    new Type(16, form == shown),
                    theme.text());
            cells.put(
                    NodeCard.number(loss),
                    630,
                    90,
                    row++,
                    CELL,
                    Double.isFinite(loss) ? theme.text() : NodeCard.alarm(theme));
        }
    }

    private interface Cells {
        void put(String text, double left, double width, int row, Type type, Color color);
    }
}
