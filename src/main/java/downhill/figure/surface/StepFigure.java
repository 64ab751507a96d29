package downhill.figure.surface;

import downhill.analysis.NextStep;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.figure.Typeset;
import downhill.optimizer.Momentum;
import downhill.optimizer.Optimizer;
import downhill.surface.Position;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;

/** The selected runner's update rule, and the numbers that it is about to work with. */
public record StepFigure(Moment moment) implements Figure {
    private static final double ROW = 25;

    private record Row(String symbol, String meaning, Position values) {}

    private static List<String> equations(Progress runner) {
        return runner.runner().optimizer().equations(runner.runner().settingsAt(runner.step()));
    }

    private static double height(String equation) {
        return equation.contains("\\frac") || equation.contains("cases") ? 50 : 27;
    }

    private static double cardHeight(Progress runner) {
        return 16 + equations(runner).stream().mapToDouble(StepFigure::height).sum() + (hasHats(runner) ? 20 : 0);
    }

    private static boolean hasHats(Progress runner) {
        return equations(runner).stream().anyMatch(equation -> equation.contains("\\hat"));
    }

    /** The room that it needs. */
    public double height() {
        return moment.selected()
                .map(runner -> cardHeight(runner)
                        + 6
                        + ROW * (4 + runner.runner().optimizer().memory().size()))
                .orElse(0.0);
    }

    @Override
    public void draw(Drawing drawing, Box box) {
        moment.selected().ifPresent(runner -> {
            Theme theme = drawing.theme();
            Box card = new Box(box.x(), box.y(), box.width(), cardHeight(runner));
            drawing.fill(card.inset(0.5).rounded(8), theme.stage());
            drawing.stroke(card.inset(0.5).rounded(8), theme.border(), 1);
            double y = card.y() + 8;
            for (String equation : equations(runner)) {
                new Typeset(equation).draw(drawing, new Box(card.x() + 14, y, card.width() - 24, height(equation)));
                y += height(equation);
            }
            if (hasHats(runner))
                drawing.text(
                        Type.HINT.fitted(Text.of("terrain.step.hats"), card.width() - 20),
                        card.x() + 14,
                        y + 9,
                        Type.HINT,
                        theme.muted(),
                        Align.LEFT);
            drawTable(drawing, box.inset(card.height() + 6, 0, 0, 0), rows(runner));
        });
    }

    private List<Row> rows(Progress runner) {
        Optimizer optimizer = runner.runner().optimizer();
        NextStep next = NextStep.of(moment.experiment(), runner);
        List<Row> rows = new ArrayList<>(List.of(new Row("g", Text.of("terrain.step.g"), next.gradient())));
        for (int i = 0; i < next.memory().size(); i++) {
            String symbol = optimizer.memory().get(i);
            boolean isSum = symbol.equals("m") && optimizer.hyperparameters().contains(Momentum.MOMENTUM);
            rows.add(new Row(
                    symbol,
                    Text.of("terrain.step." + (isSum ? "momentum" : symbol.replace("\\", ""))),
                    next.memory().get(i)));
        }
        boolean adapts = !next.rates().equals(new Position(next.rate(), next.rate()));
        rows.add(new Row(adapts ? "\\eta/\\sigma" : "\\eta", Text.of("terrain.step.rate"), next.rates()));
        rows.add(new Row("\\Delta\\theta", Text.of("terrain.step.move"), next.move()));
        return rows;
    }

    private void drawTable(Drawing drawing, Box box, List<Row> rows) {
        Theme theme = drawing.theme();
        double[] columns = {box.right() - 76, box.right()};
        for (int axis = 0; axis < 2; axis++) {
            drawing.text(
                    SurfaceView.of(moment).axes().get(axis),
                    columns[axis],
                    box.y() + ROW / 2,
                    Type.BODY,
                    theme.muted(),
                    Align.RIGHT);
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double top = box.y() + ROW * (i + 1), y = top + ROW / 2;
            Type type = new Type(13, i == rows.size() - 1);
            drawing.rule(box.x(), top, box.right(), top, theme.grid());
            new Typeset(row.symbol, 16).draw(drawing, box.x(), y, theme.text(), Align.LEFT);
            if (box.width() > 250)
                drawing.text(
                        row.meaning, box.x() + 38, y, type, type.bold() ? theme.text() : theme.muted(), Align.LEFT);
            for (int axis = 0; axis < 2; axis++) {
                drawing.text(
                        Numbers.reading(row.values.toArray()[axis], 4),
                        columns[axis],
                        y,
                        type,
                        theme.text(),
                        Align.RIGHT);
            }
        }
    }
}
