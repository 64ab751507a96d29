package downhill.figure.data;

import downhill.experiment.Runner;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Type;
import downhill.text.Numbers;
import java.util.List;

/**
 * Some numbers for each of some runners, in the look of the score tables. Rows that do not fit are left out.
 *
 * @param done the share of the work behind the numbers that is finished, which shows as a bar until it is 1
 */
public record RunnerTable(List<String> headings, List<Row> rows, int selectedLane, double done) implements Figure {
    public static final double ROW_HEIGHT = 28;

    public record Row(Runner runner, List<Double> numbers) {}

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Sheet.progress(drawing, bounds, done);
        Sheet sheet = new Sheet(drawing, bounds, 0.42 * bounds.width(), headings.size(), ROW_HEIGHT);
        sheet.headings(headings);
        for (int line = 1; line <= Math.min(rows.size(), sheet.capacity()); line++) {
            Row row = rows.get(line - 1);
            sheet.begin(line, row.runner, row.runner.lane() == selectedLane);
            for (int column = 0; column < headings.size(); column++) {
                sheet.put(
                        line,
                        column,
                        Numbers.reading(row.numbers.get(column)),
                        column == 0 ? Type.LABEL : Type.BODY,
                        drawing.theme().text());
            }
        }
    }
}
