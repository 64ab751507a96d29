package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How many runs are at each place. Places that do not fit are summed up in the last row, so every run is counted.
 *
 * @param done the share of the work behind it that is done
 */
record Tally(String title, String runner, String when, List<Row> rows, boolean inPercent, double done)
        implements Figure {
    /** @param testLoss the runs' mean test loss, or NaN */
    record Row(String name, int runs, Color colour, double testLoss) {}

    @Override
    public void draw(Drawing drawing, Box box) {
        Theme theme = drawing.theme();
        drawing.text(
                Type.HEADING.fitted(title, box.width()), box.x(), box.y() + 8, Type.HEADING, theme.text(), Align.LEFT);
        drawing.text(when, box.right(), box.y() + 29, Type.HINT, theme.muted(), Align.RIGHT);
        double room = box.width() - Type.HINT.width(when) - 8;
        if (room > 30)
            drawing.text(Type.HINT.fitted(runner, room), box.x(), box.y() + 29, Type.HINT, theme.muted(), Align.LEFT);
        drawProgress(drawing, new Box(box.x(), box.y() + 42, box.width(), 3), done);
        int total = rows.stream().mapToInt(Row::runs).sum();
        double pitch = rows.stream().allMatch(row -> Double.isNaN(row.testLoss)) ? 54 : 78;
        double y = box.y() + 72;
        for (Row row : fitting(Math.max(2, (int) ((box.height() - 50) / pitch)), theme)) {
            double share = (double) row.runs / total;
            Type large = new Type(box.width() < 180 ? 17 : 26, true), name = box.width() < 180 ? Type.HINT : Type.LABEL;
            String count = !inPercent ? Numbers.count(row.runs) : share < 0.005 ? "<1%" : Numbers.percent(share);
            drawing.text(
                    name.fitted(row.name, box.width() - large.width(count) - 4),
                    box.x(),
                    y + 3,
                    name,
                    theme.text(),
                    Align.LEFT);
            drawing.text(count, box.right(), y + 8 - large.drop(), large, theme.text(), Align.RIGHT);
            drawing.fill(new Box(box.x(), y + 17, box.width(), 10).rounded(3), theme.grid());
            if (row.runs > 0)
                drawing.fill(new Box(box.x(), y + 17, Math.max(4, share * box.width()), 10).rounded(3), row.colour);
            if (!Double.isNaN(row.testLoss)) {
                drawing.text(Text.of("terrain.meanTestLoss"), box.x(), y + 41, Type.HINT, theme.muted(), Align.LEFT);
                drawing.text(
                        Numbers.reading(row.testLoss, 2), box.right(), y + 41, Type.LABEL, theme.text(), Align.RIGHT);
            }
            y += pitch;
        }
    }

    private List<Row> fitting(int room, Theme theme) {
        if (rows.size() <= room) return rows;
        List<Row> occupied = rows.stream().filter(row -> row.runs > 0).toList();
        if (occupied.size() <= room) return occupied;
        List<Row> largest = occupied.stream()
                .sorted(Comparator.comparingInt(Row::runs).reversed())
                .toList();
        int rest = largest.stream().skip(room - 1).mapToInt(Row::runs).sum();
        Row others = new Row(Text.of("terrain.others", occupied.size() - room + 1), rest, theme.muted(), Double.NaN);
        return Stream.concat(largest.stream().limit(room - 1), Stream.of(others))
                .toList();
    }

    /** A bar that shows only while there is work left. */
    static void drawProgress(Drawing drawing, Box box, double done) {
        if (done >= 1) return;
        drawing.fill(box.shape(), drawing.theme().grid());
        drawing.fill(
                box.inset(0, (1 - done) * box.width(), 0, 0).shape(),
                drawing.theme().accent());
    }
}
