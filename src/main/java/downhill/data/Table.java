package downhill.data;

import downhill.text.InputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Named columns of one length. */
public record Table(List<Column> columns) {
    public int rows() {
        return columns.get(0).rows();
    }

    /** The column with this name or, failing that, with this number, counted from 1. */
    public Column column(String nameOrNumber) {
        return columns.stream()
                .filter(column -> column.name().equals(nameOrNumber))
                .findFirst()
                .or(() -> IntStream.range(0, columns.size())
                        .filter(i -> Integer.toString(i + 1).equals(nameOrNumber))
                        .mapToObj(columns::get)
                        .findFirst())
                .orElseThrow(() -> new InputException(
                        "data.noSuchColumn",
                        nameOrNumber,
                        columns.stream().map(Column::name).collect(Collectors.joining(", "))));
    }
}
