package downhill.data;

import downhill.setting.Json;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** One column of a table. */
public sealed interface Column {
    String name();

    int rows();

    /** The cell as text; empty where it is missing. */
    String cell(int row);

    boolean isMissing(int row);

    /** Numbers, with NaN for a missing one. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
    record Numeric(String name, double[] values) implements Column {
        @Override
        public int rows() {
            return values.length;
        }

        @Override
        public String cell(int row) {
            return isMissing(row) ? "" : Json.digits(values[row] + 0.0).replaceFirst("\\.0$", "");
        }

        @Override
        public boolean isMissing(int row) {
            return Double.isNaN(values[row]);
        }
    }

    record Labels(String name, List<String> cells) implements Column {
        @Override
        public int rows() {
            return cells.size();
        }

        @Override
        public String cell(int row) {
            return cells.get(row);
        }

        @Override
        public boolean isMissing(int row) {
            return cells.get(row).isEmpty();
        }
    }

    /** The different cells in the given rows, sorted: as numbers if they are numbers. */
    default List<String> categories(int[] rows) {
        Comparator<String> order =
                this instanceof Numeric ? Comparator.comparingDouble(Double::parseDouble) : Comparator.naturalOrder();
        return Arrays.stream(rows).mapToObj(this::cell).distinct().sorted(order).toList();
    }
}
