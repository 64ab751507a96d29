package downhill.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads comma-separated text whose first row names the columns. */
public final class TableReader {
    private TableReader() {}

    public static Table read(Path file) {
        try {
            return parse(TextFiles.read(file));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    public static Table parse(String text) {
        List<CsvRecord> records;
        try {
            records = CsvReader.builder().ofCsvRecord(text).stream().toList();
        } catch (CsvParseException e) {
            throw new InputException(
                    "data.notCsv",
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
        if (records.size() < 2) throw new InputException("data.noRows");
        List<CsvRecord> rows = records.subList(1, records.size());
        return new Table(IntStream.range(0, records.get(0).getFieldCount())
                .mapToObj(i -> column(
                        records.get(0).getField(i).strip(),
                        rows.stream().map(row -> row.getField(i).strip()).toList()))
                .toList());
    }

    private static Column column(String name, List<String> cells) {
        try {
            return new Column.Numeric(
                    name,
                    cells.stream()
                            .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                            .toArray());
        } catch (NumberFormatException e) {
            return new Column.Labels(name, cells);
        }
    }
}
