package downhill.data;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One column of a table. */
public sealed interface Column {
    /** The most values that a category, or a target with classes, may have. */
    int MOST_CATEGORIES = 100;

    /** What a column holds. Text is whatever is of no use as an input, such as names, dates and comments. */
    enum Content {
        NUMBER,
        CATEGORY,
        TEXT
    }

    String name();

    int rows();

    /** The cell as text; empty where it is missing. */
    String cell(int row);

    boolean isMissing(int row);

    Content content();

    /** The different cells in the given rows, sorted: as numbers if they are numbers. */
    List<String> categories(int[] rows);

    default int[] filledRows() {
        return IntStream.range(0, rows()).filter(row -> !isMissing(row)).toArray();
    }

    default int missing() {
        int missing = 0;
        for (int row = 0; row < rows(); row++) missing += isMissing(row) ? 1 : 0;
        return missing;
    }

    /** Numbers, with NaN for a missing one. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and compared by value below.
    record Numeric(String name, double[] values) implements Column {
        @Override
        public int rows() {
            return values.length;
        }

        @Override
        public String cell(int row) {
            return isMissing(row) ? "" : label(values[row]);
        }

        private static String label(double value) {
            String digits = Double.toString(value + 0.0);
            return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
        }

        @Override
        public boolean isMissing(int row) {
            return Double.isNaN(values[row]);
        }

        @Override
        public Content content() {
            return Content.NUMBER;
        }

        @Override
        public List<String> categories(int[] rows) {
            return Arrays.stream(rows)
                    .mapToDouble(row -> values[row] + 0.0)
                    .distinct()
                    .sorted()
                    .mapToObj(Numeric::label)
                    .toList();
        }

        public DoubleStream filled() {
            return Arrays.stream(values).filter(value -> !Double.isNaN(value));
        }

        public double mean() {
            return Spread.of(filled().toArray()).mean();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Numeric column && name.equals(column.name) && Arrays.equals(values, column.values);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** Words, with an empty one for a missing one. */
    record Labels(String name, List<String> cells, Content content) implements Column {
        private static final Pattern DATE = Pattern.compile(
                "(\\d{1,4}[-/.年]\\d{1,2}[-/.月]\\d{1,4}日?|\\d{1,2}[ -]\\p{L}{3,9}\\.?[ -]\\d{2,4}|\\p{L}{3,9}\\.? \\d{1,2},? \\d{4})([ T].*)?");

        public Labels(String name, List<String> cells) {
            this(name, cells, contentOf(cells));
        }

        /** Words are a category if they recur. */
        private static Content contentOf(List<String> cells) {
            long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
            List<String> different = cells.stream()
                    .filter(cell -> !cell.isEmpty())
                    .distinct()
                    .limit(MOST_CATEGORIES + 1)
                    .toList();
            int count = different.size();
            boolean recur =
                    count <= 3 || (count <= 10 ? count < filled : count <= Math.min(filled / 2, MOST_CATEGORIES));
            return recur && !different.stream().allMatch(DATE.asMatchPredicate()) ? Content.CATEGORY : Content.TEXT;
        }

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

        @Override
        public List<String> categories(int[] rows) {
            return Arrays.stream(rows).mapToObj(cells::get).distinct().sorted().toList();
        }
    }
}
