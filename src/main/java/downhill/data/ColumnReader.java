package downhill.data;

import downhill.text.InputException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the cells of one column into numbers or labels, and notes whatever it had to decide. */
final class ColumnReader {
    private static final Set<String> NO_NUMBER =
            Set.of("-", "--", "–", "—", ".", "..", "none", "nil", "missing", "unknown", "k.a.");
    private static final Set<String> SHORT_ANSWERS = Set.of("no", "ja", "si", "sí", "ok");
    private static final int MOST_CODES = 12;
    private static final Pattern DATE_NAME = Pattern.compile("(?iu)(?<!\\p{L})date(?!\\p{L})|日期");
    private static final LocalDate SPREADSHEET_EPOCH = LocalDate.of(1899, 12, 30);

    private final String name;
    private final Cells cells;
    private final IntUnaryOperator lineOfRow;
    private int onlyPoint;
    private int onlyComma;
    private int ambiguousRow = -1;

    ColumnReader(String name, Cells cells, IntUnaryOperator lineOfRow) {
        this.name = name;
        this.cells = cells;
        this.lineOfRow = lineOfRow;
        for (int row = 0; row < cells.size(); row++) {
            String cell = cells.get(row);
            if (cell.indexOf('.') < 0 && cell.indexOf(',') < 0) continue;
            // Fifty cells that all point one way settle it.
            if (Math.abs(onlyPoint - onlyComma) >= 50) break;
            boolean point = Notation.POINT.read(cell) != null;
            boolean comma = Notation.COMMA.read(cell) != null;
            if (point && comma && ambiguousRow < 0) ambiguousRow = row;
            if (point && !comma) onlyPoint++;
            if (comma && !point) onlyComma++;
        }
    }

    /** Words that stand for a gap among numbers, though elsewhere they may be a category. */
    static boolean isMissingNumber(String cell) {
        return Cells.isGap(cell) || NO_NUMBER.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** The notation that this column's own cells prove, as 0,5 does and 1,234 does not. */
    Optional<Notation> evidence() {
        return onlyPoint == onlyComma
                ? Optional.empty()
                : Optional.of(onlyPoint > onlyComma ? Notation.POINT : Notation.COMMA);
    }

    /** Reads the column in its own notation, or else the table's, or else the one that goes with the separator. */
    Column read(Optional<Notation> ofTable, Separator separator, List<Note> notes) {
        Notation notation = evidence().or(() -> ofTable).orElseGet(() -> usualNotation(separator));
        double[] values = new double[cells.size()];
        Set<String> units = new TreeSet<>();
        int numbers = 0;
        int strays = 0;
        int firstStray = 0;
        for (int row = 0; row < values.length && 2 * strays <= values.length; row++) {
            String cell = cells.get(row);
            Notation.Quantity quantity = notation.read(cell);
            if (quantity == null && onlyPoint > 0 && onlyComma > 0)
                quantity = other(notation).read(cell);
            values[row] = quantity == null ? Double.NaN : quantity.value();
            if (quantity != null) {
                numbers++;
                if (!quantity.unit().isEmpty()) units.add(quantity.unit());
            } else if (!isMissingNumber(cell) && strays++ == 0) {
                firstStray = row;
            }
        }
        Column.Numeric column = new Column.Numeric(name, values);
        if (numbers <= strays || ((strays > 0 || hasBareAndDressed(units, notation)) && areCodes(column)))
            return labels(notes);
        if (areDates(column)) return dates(column, notes);
        if (units.size() > 1) {
            notes.add(Note.of("table.mixedUnits", name, Note.few(List.copyOf(units))));
            return labels(notes);
        }
        if (onlyPoint > 0 && onlyComma > 0 && ambiguousRow >= 0) throw ambiguity("table.mixedMarks");
        if (ambiguousRow >= 0
                && evidence().isEmpty()
                && cells.get(ambiguousRow).contains(notation == Notation.POINT ? "," : ".")) {
            notes.add(Note.of("table.thousands", name, cells.get(ambiguousRow), column.cell(ambiguousRow)));
        }
        units.forEach(unit -> notes.add(Note.of("table.unit", name, unit)));
        if (strays > 0)
            notes.add(Note.of(
                    "table.strays",
                    name,
                    strays,
                    Note.excerpt(cells.get(firstStray)),
                    lineOfRow.applyAsInt(firstStray)));
        return column;
    }

    private static Notation other(Notation notation) {
        return notation == Notation.POINT ? Notation.COMMA : Notation.POINT;
    }

    private Notation usualNotation(Separator separator) {
        if (ambiguousRow < 0 || separator == Separator.COMMA) return Notation.POINT;
        boolean comma = cells.get(ambiguousRow).contains(",");
        if (comma != (separator == Separator.SEMICOLON)) throw ambiguity("table.ambiguous");
        return comma ? Notation.COMMA : Notation.POINT;
    }

    private InputException ambiguity(String key) {
        return new InputException(key, lineOfRow.applyAsInt(ambiguousRow), cells.get(ambiguousRow), name);
    }

    /** As in 1, 2, 2b, where the letter is part of a name and not a unit. */
    private boolean hasBareAndDressed(Set<String> units, Notation notation) {
        return !units.isEmpty()
                && IntStream.range(0, cells.size())
                        .mapToObj(row -> notation.read(cells.get(row)))
                        .anyMatch(
                                quantity -> quantity != null && quantity.unit().isEmpty());
    }

    /** A few small whole numbers among words, as in 0, 1, 2, 3+, are labels too. */
    private static boolean areCodes(Column.Numeric column) {
        long different = column.filled().distinct().limit(MOST_CODES + 1).count();
        return different <= MOST_CODES
                && different < column.filled().count()
                && column.filled().allMatch(value -> value == Math.rint(value));
    }

    /** A spreadsheet that has lost a date's format writes a count of days, which for 1954 to 2119 is in this range. */
    private boolean areDates(Column.Numeric column) {
        return DATE_NAME.matcher(name).find() && column.filled().allMatch(value -> value >= 20_000 && value <= 80_000);
    }

    private Column dates(Column.Numeric days, List<Note> notes) {
        notes.add(Note.of("table.serialDates", name));
        return new Column.Labels(
                name,
                Arrays.stream(days.values())
                        .mapToObj(day -> Double.isNaN(day)
                                ? ""
                                : SPREADSHEET_EPOCH.plusDays((long) day).toString())
                        .toList());
    }

    private Column labels(List<Note> notes) {
        Map<String, String> spellings = new HashMap<>();
        List<String> labels = new ArrayList<>(cells.size());
        Optional<Note> merged = Optional.empty();
        for (int row = 0; row < cells.size(); row++) {
            String cell = cells.get(row);
            // Case matters in short codes, such as the genotypes Aa and aa.
            String label = spellings.computeIfAbsent(
                    cell.length() > 2 || SHORT_ANSWERS.contains(cell.toLowerCase(Locale.ROOT))
                            ? cell.toLowerCase(Locale.ROOT)
                            : cell,
                    _ -> cell);
            if (merged.isEmpty() && !label.equals(cell))
                merged = Optional.of(Note.of("table.merged", name, Note.excerpt(cell), Note.excerpt(label)));
            labels.add(label);
        }
        Column column = new Column.Labels(name, List.copyOf(labels));
        if (column.content() == Column.Content.CATEGORY) merged.ifPresent(notes::add);
        return column;
    }
}
