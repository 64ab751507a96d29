package downhill.figure.data;

import downhill.experiment.Runner;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Marker;
import downhill.figure.Type;
import java.awt.Color;
import java.util.List;

/** Rows of numbers under headings, each row led by a name. The numbers stand right-aligned in equal columns. */
record Sheet(Drawing drawing, Box box, double nameWidth, int columns, double rowHeight) {
    /** The middle of a row; the headings are row 0. */
    double y(int row) {
        return box.y() + (row + 0.5) * rowHeight;
    }

    double columnWidth() {
        return (box.width() - nameWidth) / columns;
    }

    Box cell(int row, int column) {
        return new Box(
                box.x() + nameWidth + column * columnWidth(), box.y() + row * rowHeight, columnWidth(), rowHeight);
    }

    void headings(List<String> texts) {
        for (int column = 0; column < columns; column++)
            put(0, column, texts.get(column), Type.HINT, drawing.theme().muted());
    }

    void put(int row, int column, String text, Type type, Color color) {
        drawing.text(
                type.fitted(text, columnWidth() - 4), cell(row, column).right() - 4, y(row), type, color, Align.RIGHT);
    }

    /** Rules a row off from the one above and writes its name, leaving room for a mark before it. */
    void begin(int row, String name, Type type) {
        drawing.rule(
                box.x(),
                box.y() + row * rowHeight,
                box.right(),
                box.y() + row * rowHeight,
                row == 1 ? drawing.theme().border() : drawing.theme().grid());
        drawing.text(
                type.fitted(name, nameWidth - 24),
                box.x() + 22,
                y(row),
                type,
                drawing.theme().text(),
                Align.LEFT);
    }

    void begin(int row, Runner runner, boolean singledOut) {
        if (singledOut)
            drawing.fill(
                    new Box(box.x() - 4, box.y() + row * rowHeight, box.width() + 8, rowHeight).rounded(4),
                    drawing.theme().selection());
        begin(row, runner.name(), singledOut ? Type.LABEL : Type.BODY);
        drawing.fill(
                Marker.shape(runner.lane(), box.x() + 9, y(row), 6),
                drawing.theme().runner(runner.lane()));
    }

    /** How many rows fit under the headings. */
    int capacity() {
        return (int) ((box.height() + 0.5) / rowHeight) - 1;
    }

    /** For one row a runner, as roomy as the box allows. */
    static Sheet ofRunners(Drawing drawing, Box box, List<Runner> runners, int columns, double tallest) {
        double names = 32
                + runners.stream()
                        .mapToDouble(runner -> Type.LABEL.width(runner.name()))
                        .max()
                        .orElse(0);
        return new Sheet(
                drawing,
                box,
                Math.min(names, Math.max(0.3 * box.width(), box.width() - 62 * columns)),
                columns,
                Math.max(19, Math.min(tallest, box.height() / (runners.size() + 1))));
    }

    /** Writes a heading with a note after it, and returns the room below. */
    static Box titled(Drawing drawing, Box box, String title, String note) {
        String shown = Type.HEADING.fitted(title, box.width());
        drawing.text(shown, box.x(), box.y() + 10, Type.HEADING, drawing.theme().text(), Align.LEFT);
        double x = box.x() + Type.HEADING.width(shown) + 10;
        // What does not fit is left out clause by clause.
        String brief = note;
        while (x + Type.HINT.width(brief) > box.right() && !brief.isEmpty())
            brief = brief.substring(0, Math.max(0, brief.lastIndexOf(" · ")));
        drawing.text(brief, x, box.y() + 11, Type.HINT, drawing.theme().muted(), Align.LEFT);
        return box.inset(28, 0, 0, 0);
    }

    /** A thin bar along the top of a box, for work that is under way. */
    static void progress(Drawing drawing, Box box, double share) {
        if (share >= 1) return;
        drawing.fill(
                new Box(box.x(), box.y() - 4, box.width(), 3).rounded(1.5),
                drawing.theme().grid());
        drawing.fill(
                new Box(box.x(), box.y() - 4, share * box.width(), 3).rounded(1.5),
                drawing.theme().accent());
    }
}
