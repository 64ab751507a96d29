package downhill.data;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What stands above a table's data.
 *
 * @param names the header's cells; none if there is no header
 * @param firstRow the index of the first line of data
 */
record Heading(List<String> names, int firstRow) {
    private static final int DEEPEST = 40;
    private static final Pattern UNIT = Pattern.compile(
            "[(\\[].*[)\\]]|[mckµμn]?(m|g|s|l|L|V|A|W|J|N|Pa|Hz|mol)[23²³]?(/\\p{L}+[23²³]?)?|°[CF]?|[%\\p{Sc}-]|h|min|years?|days?|units?|pcs|lbs?|in|ft|USD|EUR");

    /** Finds it in the first lines of a table. Where a header's presence is not given, it is guessed. */
    static Heading of(List<Line> lines, int width, boolean byCommas, Optional<Boolean> hasHeader) {
        Finder finder = new Finder(lines, width);
        int data = finder.firstData();
        int header = data - 1;
        while (header >= 0 && !finder.isWide(lines.get(header))) header--;
        // Unquoted decimal commas make rows wider than their header, which is kept so that the misfit is reported.
        if (header < 0
                && data > 0
                && data < lines.size()
                && byCommas
                && isShortHeader(lines.get(data - 1), lines.get(data))) header = data - 1;
        if (header > 0 && isUnits(lines.get(header), lines.get(header - 1))) header--;
        if (header >= 0 && !hasHeader.orElse(true)) return new Heading(List.of(), header);
        if (header < 0 && hasHeader.orElse(false) && data < lines.size())
            return new Heading(lines.get(data).cells(), data + 1);
        // Sparse rows of data are not wide, but they are data all the same.
        while (data > header + 1 && finder.isSparseData(lines.get(data - 1), header >= 0)) data--;
        return new Heading(header < 0 ? List.of() : lines.get(header).cells(), data);
    }

    private static boolean isShortHeader(Line line, Line below) {
        return line.number() == below.number() - 1
                && line.cells().size() > 1
                && line.cells().size() < below.cells().size()
                && line.cells().stream()
                        .allMatch(cell -> !cell.isEmpty() && !cell.contains(" ") && !Notation.isNumber(cell));
    }

    private static boolean isUnits(Line line, Line above) {
        long names = above.filled().distinct().count();
        return above.number() == line.number() - 1
                && above.cells().size() == line.cells().size()
                && (names > line.filled().distinct().count()
                        || (names == line.filled().count() && line.filled().allMatch(UNIT.asMatchPredicate())));
    }

    /** Tells names from data by the columns that hold numbers further down. */
    private static final class Finder {
        private final List<Line> lines;
        private final int width;
        private final long usuallyFilled;
        private final int[] numeric;

        Finder(List<Line> lines, int width) {
            this.lines = lines;
            this.width = width;
            List<Line> full =
                    lines.stream().filter(line -> line.cells().size() >= width).toList();
            List<Line> body = full.subList(Math.min(full.size() / 2, DEEPEST), full.size());
            usuallyFilled =
                    body.stream().mapToLong(line -> line.filled().count()).max().orElse(width);
            numeric = IntStream.range(0, width)
                    .filter(column -> 2
                                    * body.stream()
                                            .filter(line -> Notation.isNumber(line.cell(column)))
                                            .count()
                            > body.stream()
                                    .filter(line -> !Cells.isGap(line.cell(column)))
                                    .count())
                    .toArray();
        }

        int firstData() {
            int deepest = Math.min(lines.size(), DEEPEST);
            int first = IntStream.range(0, deepest)
                    .filter(i -> isWide(lines.get(i)))
                    .findFirst()
                    .orElse(0);
            if (numeric.length == 0) return firstDataAmongWords(first);
            int data = isNumberedHeader(first) || isPartlyNamed(first) ? first + 1 : first;
            for (int i = first; i < deepest; i++) {
                Line line = lines.get(i);
                // A row of units has a dash over each number that has none.
                if (i == data && i > first && line.filled().allMatch("-"::equals)) data++;
                if (numbers(line) > 0 || words(line) == 0) continue;
                if (!isWide(line)) {
                    // Units stand only over the columns that hold numbers.
                    if (i == data
                            && i > first
                            && (words(line) == line.filled().count()
                                    || line.filled().allMatch(UNIT.asMatchPredicate()))) data++;
                    continue;
                }
                // Details of an export may hold numbers too, but a header is fuller than they are, or set apart.
                boolean underNames =
                        i == data && (i == first || words(line) > 1 || isUnits(line, lines.get(i - 1)) || isFuller(i));
                if (underNames || (i > 0 && words(line) == numeric.length && (isFuller(i) || isSetApart(i, first))))
                    data = i + 1;
            }
            return data;
        }

        private int firstDataAmongWords(int first) {
            int top = IntStream.range(first + 1, Math.min(lines.size(), 6))
                    .filter(this::isFuller)
                    .max()
                    .orElse(first);
            return recurs(top, column -> !lines.get(top).cell(column).isEmpty()) ? top : top + 1;
        }

        boolean isWide(Line line) {
            long filled = line.filled().count();
            return filled > 1
                    && 2 * filled > usuallyFilled
                    && line.cells().size() <= width + 1
                    && 2 * line.cells().size() > width;
        }

        boolean isSparseData(Line line, boolean underHeader) {
            return line.cells().size() == width && numbers(line) > 0 && (underHeader || words(line) == 0);
        }

        private boolean isFuller(int index) {
            long filled = lines.get(index).filled().distinct().count();
            return lines.stream()
                    .limit(index)
                    .allMatch(
                            above -> !isWide(above) || above.filled().distinct().count() < filled);
        }

        /** Whether a blank line parts this line from what looks more like "Exported by: Ann" than like a table. */
        private boolean isSetApart(int index, int first) {
            return lines.get(index).number() > lines.get(index - 1).number() + 1
                    && lines.subList(first, index).stream()
                                    .filter(above -> numbers(above) == numeric.length)
                                    .count()
                            < 2
                    && !lines.get(index).cells().equals(lines.get(first).cells());
        }

        /** A header such as "id, 1, 2" has a word where no other row has, and nothing else that looks like data. */
        private boolean isPartlyNamed(int index) {
            Line line = lines.get(index);
            return Arrays.stream(numeric)
                            .allMatch(column -> !Notation.isNumber(line.cell(column))
                                    || line.cell(column).matches("\\d+"))
                    && (numbers(line) == 0 || !recurs(index, column -> isWord(line.cell(column))))
                    && Arrays.stream(numeric)
                            .anyMatch(column -> isWord(line.cell(column))
                                    && lines.stream().skip(index + 1L).noneMatch(other -> isWord(other.cell(column))));
        }

        /** Whether one of these cells of a line stands again further down its column, as no name would. */
        private boolean recurs(int index, IntPredicate columns) {
            Line line = lines.get(index);
            return lines.stream()
                    .skip(index + 1L)
                    .filter(other -> !other.cells().equals(line.cells()))
                    .anyMatch(other -> IntStream.range(0, width)
                            .filter(columns)
                            .anyMatch(column -> line.cell(column).equals(other.cell(column))));
        }

        /** Columns named by years, or by 0, 1, 2 … as pandas names them, above data that looks otherwise. */
        private boolean isNumberedHeader(int index) {
            Line line = lines.get(index);
            Predicate<Line> years = row -> numeric.length > 1
                    && Arrays.stream(numeric)
                            .allMatch(column -> row.cell(column).matches("(19|20)\\d\\d"));
            List<String> filled = line.filled().toList();
            boolean counted = filled.size() > 2
                    && IntStream.range(0, filled.size())
                            .allMatch(i -> filled.get(i).equals(Integer.toString(i)));
            List<Line> below = lines.subList(index + 1, lines.size());
            return (years.test(line) && below.stream().noneMatch(years))
                    || (counted
                            && below.stream().allMatch(row -> row.filled().anyMatch(cell -> !cell.matches("-?\\d+"))));
        }

        private long numbers(Line line) {
            return Arrays.stream(numeric)
                    .filter(column -> Notation.isNumber(line.cell(column)))
                    .count();
        }

        private long words(Line line) {
            return Arrays.stream(numeric)
                    .filter(column -> isWord(line.cell(column)))
                    .count();
        }

        private static boolean isWord(String cell) {
            return !ColumnReader.isMissingNumber(cell) && !Notation.isNumber(cell);
        }
    }
}
