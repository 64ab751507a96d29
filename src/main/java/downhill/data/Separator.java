package downhill.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What stands between the cells of a row. Where several fit a text equally well, the first of them wins. */
enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    BAR('|'),
    COMMA(','),
    WIDE_COMMA('，'),
    SPACES(' '),
    /** Two or more spaces, so that a cell may hold single ones. */
    GAPS(' ');

    private static final int SAMPLE = 200;
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"|\\S++");
    private static final Pattern GAP = Pattern.compile("\\s{2,}+|\\t");
    private static final Pattern NUMBERS_IN_A_ROW = Pattern.compile("[-\\d.,?]++ [-\\d.,?]++( .*)?");

    private final char mark;

    Separator(char mark) {
        this.mark = mark;
    }

    /** The one that cuts the most of the first lines into the same number of cells. */
    static Separator of(String text) {
        Separator best = COMMA;
        double bestFit = 0;
        for (Separator separator : values()) {
            double fit = separator.fit(text);
            if (fit > bestFit) {
                best = separator;
                bestFit = fit;
            }
        }
        return best;
    }

    private double fit(String text) {
        List<Line> lines = new ArrayList<>();
        try {
            lines(text).limit(SAMPLE).forEach(lines::add);
        } catch (InputException _) {
            // The lines up to the fault still count. If this separator wins, reading reports the fault.
        }
        int width = usualWidth(lines);
        if (width < 2) return 0;
        double fitting = lines.stream().mapToDouble(line -> fit(line, width)).sum();
        // Words have spaces between them in any table, so spaces must fit clearly better to win.
        return fitting / lines.size() * (isSpace() ? 0.6 : 1);
    }

    private double fit(Line line, int width) {
        if (line.cells().size() != width) return line.cells().size() > 1 && !isSpace() ? 0.5 : 0;
        boolean uncut =
                line.filled().anyMatch(cell -> NUMBERS_IN_A_ROW.matcher(cell).matches() && !Notation.isNumber(cell));
        boolean named =
                !uncut || (line.filled().count() > 2 && line.filled().anyMatch(Notation::isNumber) && this != COMMA);
        return named ? 1 : 0.55;
    }

    /** The commonest number of cells, among lines that have several. */
    static int usualWidth(List<Line> lines) {
        Map<Integer, Long> counts = lines.stream()
                .filter(line -> line.cells().size() > 1)
                .collect(Collectors.groupingBy(line -> line.cells().size(), Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(width -> counts.getOrDefault(width, 0L))
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(1);
    }

    boolean isSpace() {
        return mark == ' ';
    }

    /** The lines that are not blank, cut into clean cells as they are asked for. */
    Stream<Line> lines(String text) {
        return (isSpace() ? spaced(text) : delimited(text)).filter(line -> !line.isBlank());
    }

    private Stream<Line> spaced(String text) {
        AtomicInteger number = new AtomicInteger();
        return text.lines().map(line -> {
            // NumPy and gnuplot write the header as a comment.
            String bare = (line.startsWith("# ") ? line.substring(2) : line).strip();
            Stream<String> cells = this == GAPS
                    ? GAP.splitAsStream(bare)
                    : WORD.matcher(bare).results().map(word -> Objects.requireNonNullElse(word.group(1), word.group()));
            return line(number.incrementAndGet(), cells);
        });
    }

    private Stream<Line> delimited(String text) {
        var records = CsvReader.builder()
                .fieldSeparator(mark)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(new StringReader(text))
                .iterator();
        AtomicInteger last = new AtomicInteger();
        Supplier<Optional<Line>> next = () -> {
            try {
                if (!records.hasNext()) return Optional.empty();
                var record = records.next();
                last.set((int) record.getStartingLineNumber());
                return Optional.of(line(
                        last.get(), record.getFields().stream().peek(cell -> checkQuotes(cell, last.get()))));
            } catch (CsvParseException _) {
                throw new InputException("table.hugeRow", last.get() + 1, Numbers.count(Table.MOST_COLUMNS));
            }
        };
        return Stream.generate(next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    /** A quote that is never closed swallows the rows below it, and would otherwise go unnoticed. */
    private void checkQuotes(String cell, int line) {
        if (cell.indexOf('\n') < 0 && cell.indexOf('\r') < 0) return;
        Predicate<String> likeARow = part -> Arrays.stream(part.split(Pattern.quote(String.valueOf(mark)), 50))
                .skip(1)
                .anyMatch(rest -> !rest.isEmpty() && !rest.startsWith(" "));
        if (cell.lines().skip(1).filter(part -> !part.isBlank()).allMatch(likeARow)
                && cell.lines().skip(1).anyMatch(likeARow)) {
            throw new InputException("table.openQuote", line);
        }
    }

    private static Line line(int number, Stream<String> cells) {
        List<String> clean =
                cells.limit(2L * Table.MOST_COLUMNS).map(Cells::clean).toList();
        for (String cell : clean) {
            if (cell.length() >= Cells.LONGEST - 100)
                throw new InputException("table.hugeCell", number, Numbers.count(Cells.LONGEST));
        }
        return new Line(number, clean);
    }
}
