package downhill.figure.data;

import downhill.data.Dataset;
import downhill.data.Task;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Ramp;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the colours of a map or the lines of a fit stand for, and what the picture leaves out. */
record FitLegend(InputPlane plane, int lane, boolean hasFormula) implements Figure {
    private static final double ROW = 21;
    private static final int MOST_CLASSES = 12;

    /** A class's entry, with its place from the legend's corner. */
    private record Entry(int label, String name, double x, int row) {}

    double height(double width) {
        List<Entry> entries = entries(width);
        return ROW
                * (1
                        + (entries.isEmpty() ? 0 : entries.getLast().row)
                        + remarks().size());
    }

    private boolean isBar() {
        return !plane.isLine() && plane.data().outputs() <= 2;
    }

    private List<Entry> entries(double width) {
        List<Entry> entries = new ArrayList<>();
        List<String> classes = plane.data().classNames();
        double x = 0;
        int row = 0;
        for (int label = 0; !isBar() && label < Math.min(classes.size(), MOST_CLASSES); label++) {
            String name = Type.HINT.fitted(classes.get(label), Math.min(130, width / 2 - 32));
            double length = 32 + Type.HINT.width(name);
            if (x > 0 && x + length - 14 > width) {
                x = 0;
                row++;
            }
            entries.add(new Entry(label, name, x, row));
            x += length;
        }
        return entries;
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        Dataset data = plane.data();
        int hidden = data.inputs().size() - 2;
        if (hidden > 0) remarks.add(Text.of(hidden == 1 ? "fit.otherInput" : "fit.otherInputs", hidden));
        if (data.classes().size() > MOST_CLASSES)
            remarks.add(Text.of("fit.moreClasses", data.classes().size() - MOST_CLASSES));
        if (data.train().rows() > DataPoints.MOST) remarks.add(Text.of("fit.someRows", Numbers.count(DataPoints.MOST)));
        return remarks;
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Theme theme = drawing.theme();
        double y = bounds.y() + ROW / 2;
        if (isBar()) drawBar(drawing, bounds, y);
        else if (plane.data().task() == Task.REGRESSION) drawLines(drawing, bounds, y);
        for (Entry entry : entries(bounds.width()))
            drawClass(drawing, entry.label, entry.name, bounds.x() + entry.x, y + ROW * entry.row);
        List<String> remarks = remarks();
        for (int i = 0; i < remarks.size(); i++) {
            double remarkY = bounds.bottom() - ROW * (remarks.size() - i - 0.5);
            drawing.text(
                    Type.HINT.fitted(remarks.get(i), bounds.width()),
                    bounds.x(),
                    remarkY,
                    Type.HINT,
                    theme.muted(),
                    Align.LEFT);
        }
    }

    private void drawClass(Drawing drawing, int label, String name, double x, double y) {
        drawing.fill(
                ClassColours.shape(label, plane.data().outputs(), x + 7, y, 5),
                ClassColours.of(label, drawing.theme()));
        drawing.text(name, x + 18, y, Type.HINT, drawing.theme().text(), Align.LEFT);
    }

    private void drawLines(Drawing drawing, Box bounds, double y) {
        Theme theme = drawing.theme();
        drawing.line(bounds.x() + 4, y, bounds.x() + 26, y, theme.runner(lane), 3.5);
        drawing.text(Text.of("fit.network"), bounds.x() + 34, y, Type.HINT, theme.text(), Align.LEFT);
        if (!hasFormula) return;
        double x = bounds.x() + 54 + Type.HINT.width(Text.of("fit.network"));
        drawing.stroke(new Line2D.Double(x, y, x + 25, y), theme.muted(), 1.5, 5);
        drawing.text(Text.of("fit.truth"), x + 33, y, Type.HINT, theme.text(), Align.LEFT);
    }

    private void drawBar(Drawing drawing, Box bounds, double y) {
        Theme theme = drawing.theme();
        Dataset data = plane.data();
        boolean classes = data.task() == Task.CLASSIFICATION;
        double room = bounds.width() / 3.4;
        String low = classes
                ? className(0, room)
                : Type.HINT.fitted(data.targetName(), room) + "   "
                        + Numbers.brief(data.targetExtent().low());
        String high =
                classes ? className(1, room) : Numbers.brief(data.targetExtent().high());
        double lowWidth = Type.HINT.width(low) + (classes ? 18 : 0);
        double highWidth = Type.HINT.width(high) + (classes ? 18 : 0) + 4;
        Box bar = new Box(bounds.x(), y - 6, bounds.width(), 12).inset(0, highWidth + 8, 0, lowWidth + 10);
        Raster raster = Raster.covering(bar, drawing.density());
        Ramp ramp = classes ? theme.decision() : ClassColours.values(theme);
        Arrays.setAll(raster.pixels(), i -> ramp.pixel((i % raster.width() + 0.5) / raster.width()));
        drawing.image(raster.withRoundCorners(3 * drawing.density()), bar);
        drawing.stroke(bar.rounded(3), theme.border(), 1);
        if (classes) {
            drawing.line(bar.centerX(), y - 8, bar.centerX(), y + 8, theme.text(), 1.5);
            drawClass(drawing, 0, low, bounds.x(), y);
            drawClass(drawing, 1, high, bounds.right() - highWidth, y);
        } else {
            drawing.text(low, bounds.x(), y, Type.HINT, theme.text(), Align.LEFT);
            drawing.text(high, bounds.right() - highWidth, y, Type.HINT, theme.text(), Align.LEFT);
        }
    }

    private String className(int label, double room) {
        String name = plane.data().classNames().get(label);
        return Type.HINT.fitted(name.matches("\\w") ? Text.of("fit.class", name) : name, room);
    }
}
