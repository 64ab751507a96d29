package downhill.export;

import downhill.data.Column;
import downhill.data.DataSource;
import downhill.data.Table;
import downhill.setting.Choice;
import downhill.setting.Json;
import downhill.text.InputException;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a table was read. */
public final class TableReport {
    private TableReport() {}

    public static String json(Table table) {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("rows", table.rows());
        report.put("columns", table.columns().stream().map(TableReport::facts).toList());
        return Json.write(report);
    }

    private static Map<String, Object> facts(Column column) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", column.name());
        facts.put("kind", Choice.keyOf(column.content()));
        facts.put("missing", column.missing());
        if (column instanceof Column.Numeric numbers) facts.put("mean", numbers.mean());
        return facts;
    }

    /** For people: the columns, what reading decided, and what training would do with the table as it is. */
    public static String text(Table table) {
        List<String> lines = new ArrayList<>(List.of(
                Text.of(
                        "table.size",
                        Numbers.count(table.rows()),
                        table.columns().size()),
                ""));
        int widest = table.columns().stream()
                .mapToInt(column -> cellsWide(column.name()))
                .filter(width -> width <= 40)
                .max()
                .orElse(0);
        for (Column column : table.columns()) {
            lines.add("  " + column.name() + " ".repeat(Math.max(0, widest - cellsWide(column.name())) + 2)
                    + describe(column));
        }
        lines.add("");
        table.notes().forEach(note -> lines.add(note.text()));
        try {
            DataSource.of(table).dataset(0).account().forEach(note -> lines.add(note.text()));
        } catch (InputException e) {
            lines.add(Text.of("table.cannotTrain", e.getMessage()));
        }
        return String.join("\n", lines);
    }

    /** A column's kind, with its mean or its number of values, and its gaps. */
    public static String describe(Column column) {
        Object detail = column instanceof Column.Numeric numbers
                ? Numbers.brief(numbers.mean(), 5)
                : Numbers.count(column.categories(column.filledRows()).size());
        int missing = column.missing();
        return Text.of(
                "table." + Choice.keyOf(column.content()) + (missing > 0 ? ".withGaps" : ""),
                detail,
                Numbers.count(missing));
    }

    /** Chinese characters take two cells of a terminal. */
    private static int cellsWide(String text) {
        return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }
}
