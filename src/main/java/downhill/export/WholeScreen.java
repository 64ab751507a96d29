package downhill.export;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Type;
import downhill.figure.data.DecisionMap;
import downhill.figure.data.ScoreTable;
import downhill.figure.network.NetworkView;
import downhill.figure.network.ResultStrip;
import downhill.figure.network.Trainee;
import downhill.surface.Surface;
import downhill.text.Text;

/** The figures of a race's screen, laid out as the window has them, without its controls. */
record WholeScreen(Moment moment) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        double chartHeight = Math.rint(Math.clamp(0.26 * bounds.height(), 160, 224));
        NetworkView.Tab tab = moment.view().get(NetworkView.TAB);
        boolean surface = moment.experiment().problem() instanceof Surface;
        if (surface || tab == NetworkView.Tab.LANDSCAPE) {
            overChart(drawing, surface ? Picture.STAGE : Picture.LANDSCAPE, bounds.inset(8, 0, 0, 0), chartHeight);
            return;
        }
        double strip = bounds.height() < 700 ? 106 : 156;
        new ResultStrip(moment).draw(drawing, new Box(bounds.x(), bounds.y() + 8, bounds.width(), strip));
        Box below = bounds.inset(strip + 16, 0, 0, 0);
        double side = Math.rint(Math.min(0.39 * below.width(), 0.8 * below.height()));
        Box left = below.inset(0, side, 0, 0);
        if (tab == NetworkView.Tab.METRICS) Picture.METRICS.figure(moment).draw(drawing, left);
        else
            overChart(
                    drawing,
                    showsCurves() ? Picture.CURVES : Picture.DIAGRAM,
                    headed(drawing, left, insideTitle()),
                    chartHeight);
        Box right = headed(drawing, below.inset(0, 0, 8, left.width()), DecisionMap.title(moment));
        new DecisionMap(moment, moment.selectedLane(), true)
                .draw(drawing, right.inset(4, 16, ScoreTable.HEIGHT + 8, 8));
        new ScoreTable(moment).draw(drawing, right.inset(right.height() - ScoreTable.HEIGHT, 16, 0, 8));
    }

    private String insideTitle() {
        return moment.selected()
                .map(selected -> Text.of("inside.title", selected.runner().name()))
                .orElse("");
    }

    /** Writes a heading, and returns the room below. */
    private static Box headed(Drawing drawing, Box box, String heading) {
        drawing.text(
                Type.HEADING.fitted(heading, box.width() - 32),
                box.x() + 16,
                box.y() + 14,
                Type.HEADING,
                drawing.theme().text(),
                Align.LEFT);
        return box.inset(24, 0, 0, 0);
    }

    private boolean showsCurves() {
        return moment.view().get(NetworkView.INSIDE) == NetworkView.Inside.CURVES
                && Trainee.selected(moment).filter(Trainee::isSumOfCurves).isPresent();
    }

    private void overChart(Drawing drawing, Picture picture, Box box, double chartHeight) {
        Box upper = box.inset(0, 0, chartHeight, 0);
        drawing.clipped(upper, () -> picture.figure(moment).draw(drawing, upper));
        drawing.rule(
                box.x(),
                upper.bottom(),
                box.right(),
                upper.bottom(),
                drawing.theme().border());
        Picture.CHART.figure(moment).draw(drawing, box.inset(upper.height(), 0, 0, 0));
    }
}
