package downhill.data;

import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Named columns of one length.
 *
 * @param title the name of the file that it came from, if any
 * @param notes how it was read, which plays no part in whether two tables are equal
 */
public record Table(String title, List<Column> columns, List<Note> notes) {
    /** As many as a spreadsheet holds. */
    public static final int MOST_ROWS = 1_048_576;

    public static final int MOST_COLUMNS = 1_000;
    public static final int MOST_CELLS = 10_000_000;

    static final Table EMPTY = new Table(List.of());

    public Table(List<Column> columns) {
        this("", columns, List.of());
    }

    public Table titled(String newTitle) {
        return new Table(newTitle, columns, notes);
    }

    public int rows() {
        return columns.isEmpty() ? 0 : columns.getFirst().rows();
    }

    /** The column with this name or, failing that, with this number, counted from 1, or this name in any case. */
    public Column column(String nameOrNumber) {
        return columns.stream()
                .filter(column -> column.name().equals(nameOrNumber))
                .findFirst()
                .or(() -> IntStream.range(0, columns.size())
                        .filter(i -> Integer.toString(i + 1).equals(nameOrNumber))
                        .mapToObj(columns::get)
                        .findFirst())
                .or(() -> columns.stream()
                        .filter(column -> column.name().equalsIgnoreCase(Cells.clean(nameOrNumber)))
                        .findFirst())
                .orElseThrow(() -> new InputException(
                        "data.noSuchColumn",
                        nameOrNumber,
                        Note.few(columns.stream().map(Column::name).toList())));
    }

    static void checkSize(int rows, int columns) {
        if (rows > MOST_ROWS) throw new InputException("table.manyRows", Numbers.count(MOST_ROWS));
        if (columns > MOST_COLUMNS) throw new InputException("table.manyColumns", Numbers.count(MOST_COLUMNS));
        if ((long) rows * columns > MOST_CELLS) throw new InputException("table.manyCells", Numbers.count(MOST_CELLS));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Table table && title.equals(table.title) && columns.equals(table.columns));
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, rows(), columns.size());
    }
}
