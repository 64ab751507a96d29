package downhill.data;

import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Mapped;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Words;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table as people save or paste it, and keeps an account of what it skipped and decided. */
public final class TableReader {
    public static final int MOST_MEGABYTES = 160;

    /** The encodings that the window offers. A file or the command line may name any that Java knows. */
    public static final List<String> ENCODINGS = List.of(
            "UTF-8",
            "Big5",
            "GB18030",
            "Shift_JIS",
            "EUC-KR",
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "UTF-16");

    public static final Setting<String> ENCODING = new Setting<>(
            "table.encoding", new Mapped<>(new Words(100), name -> charset(name).name(), name -> name), "UTF-8");

    /** Guessed unless it is given. */
    public static final Setting<Boolean> HEADER = new Setting<>("table.header", new Flag(), true);

    /** Found from the numbers unless it is given. */
    public static final Setting<Notation> DECIMAL =
            new Setting<>("table.decimal", Choice.of(Notation.values()), Notation.POINT);

    private static final int SAMPLE = 200;
    private static final Pattern EXCEL_HINT = Pattern.compile("\\A\"?sep=.\"?(?=[\\r\\n])");
    private static final Pattern SUMMARY = Pattern.compile(
            "(?iu)((grand |sub)?totals?|sum|(gesamt)?summe|(ins)?gesamt|average|mean|median|mittelwert|durchschnitt|[合總总小][計计]|總和|平均值?) ?[:：]?");

    private final Separator separator;
    private final int width;
    private final List<Note> notes = new ArrayList<>();
    private final List<Cells> columns;
    private final IntStream.Builder lineNumbers = IntStream.builder();
    private int shortRows;

    private TableReader(Separator separator, int width) {
        this.separator = separator;
        this.width = width;
        columns = Stream.generate(Cells::new).limit(width).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Tables come under many extensions, so any file is taken for one unless it has one of the app's own. */
    public static boolean isTable(Path file) {
        return !file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(downhill|json|lesson)");
    }

    public static Table read(Path file) {
        return read(file, Settings.NONE);
    }

    /** Reads a file, with any of {@link #ENCODING}, {@link #HEADER} and {@link #DECIMAL}. */
    public static Table read(Path file, Settings options) {
        try {
            String text = TextFiles.read(file, charset(options.get(ENCODING)), MOST_MEGABYTES, "table.wrongEncoding");
            return parse(text, options).titled(String.valueOf(file.getFileName()));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    public static Table parse(String text) {
        return parse(text, Settings.NONE);
    }

    public static Table parse(String raw, Settings options) {
        if (raw.length() > MOST_MEGABYTES << 20) throw new InputException("input.fileTooLarge", MOST_MEGABYTES);
        if (raw.isBlank()) throw new InputException("input.empty");
        if (raw.chars().limit(200).filter(c -> c == 0).count() > 0.3 * Math.min(raw.length(), 200)) {
            throw new InputException("table.wrongEncoding", options.get(ENCODING));
        }
        String text = EXCEL_HINT
                .matcher(raw.startsWith("\uFEFF") ? raw.substring(1) : raw)
                .replaceFirst("");
        Separator separator = Separator.of(text);
        List<Line> top = separator.lines(text).limit(SAMPLE).toList();
        int width = Separator.usualWidth(top);
        if (width < 2) throw new InputException("table.oneColumn");
        Table.checkSize(0, width);
        Heading heading = Heading.of(top, width, separator == Separator.COMMA, given(options, HEADER));
        int named =
                separator.isSpace() ? width : Math.max(width, heading.names().size());
        TableReader reader = new TableReader(separator, named);
        reader.notes.add(Note.of("table.separator." + Choice.keyOf(separator)));
        if (heading.names().isEmpty()) reader.notes.add(Note.of("table.noHeader"));
        top.stream()
                .limit(heading.firstRow())
                .filter(line -> !line.cells().equals(heading.names()))
                .limit(5)
                .forEach(reader::skip);
        reader.readRows(separator.lines(text).skip(heading.firstRow()), heading.names());
        return reader.table(heading.names(), given(options, DECIMAL));
    }

    private static <T> Optional<T> given(Settings options, Setting<T> setting) {
        return options.has(setting) ? Optional.of(options.get(setting)) : Optional.empty();
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException _) {
            throw new InputException("table.unknownEncoding", name, String.join(", ", ENCODINGS));
        }
    }

    /** Totals and footnotes are known only by being last, so lines that look like them wait for the next row. */
    private void readRows(Stream<Line> lines, List<String> header) {
        List<Line> waiting = new ArrayList<>();
        AtomicBoolean labelsLookLikeTotals = new AtomicBoolean();
        lines.forEach(line -> {
            if (line.cells().equals(header)
                    || (line.cells().size() == 1 && line.cell(0).startsWith("#"))) {
                skip(line);
            } else if (waiting.size() < 10
                    && columns.get(0).size() > 0
                    && (isRemark(line) || (isSummary(line) && !labelsLookLikeTotals.get()))) {
                waiting.add(line);
            } else {
                waiting.add(line);
                if (waiting.stream().anyMatch(TableReader::isSummary)) labelsLookLikeTotals.set(true);
                waiting.forEach(this::add);
                waiting.clear();
            }
        });
        waiting.forEach(this::skip);
    }

    private boolean isRemark(Line line) {
        if (separator.isSpace()) return line.cells().size() != width && !Notation.isNumber(line.cell(0));
        return !line.cell(0).isEmpty()
                && line.cell(1).isEmpty()
                && line.filled().count() == 1
                && !Notation.isNumber(line.cell(0))
                && (width > 2 || line.cells().size() == 1);
    }

    private static boolean isSummary(Line line) {
        return line.filled().findFirst().filter(SUMMARY.asMatchPredicate()).isPresent();
    }

    private void skip(Line line) {
        if (notes.size() < 20) notes.add(Note.of("table.skipped", line.number(), line.excerpt()));
    }

    private void add(Line line) {
        int size = line.cells().size();
        boolean overflows = size > width && line.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty());
        if (overflows || (size < width && separator.isSpace())) {
            throw new InputException(overflows ? "table.longRow" : "table.shortRow", line.number(), size, width);
        }
        if (size < width) shortRows++;
        Table.checkSize(columns.get(0).size() + 1, width);
        stopIfCancelled();
        for (int column = 0; column < width; column++) columns.get(column).add(line.cell(column));
        lineNumbers.add(line.number());
    }

    private static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) throw new CancellationException();
    }

    private Table table(List<String> header, Optional<Notation> given) {
        int[] lines = lineNumbers.build().toArray();
        if (lines.length == 0) throw new InputException("table.noRows");
        if (shortRows > 0) notes.add(Note.of("table.shortRows", shortRows));
        int unnamed = unnamedFirstColumns(header);
        Deque<ColumnReader> readers = new ArrayDeque<>();
        Set<String> names = new HashSet<>();
        for (int i = 0; i < width; i++) {
            String name = i >= unnamed && i - unnamed < header.size() ? header.get(i - unnamed) : "";
            if (name.isEmpty() && columns.get(i).isEmpty()) continue;
            readers.add(new ColumnReader(
                    unique(name.isEmpty() ? "column " + (readers.size() + 1) : name, names),
                    columns.get(i),
                    row -> lines[row]));
        }
        columns.clear();
        if (readers.size() < 2) throw new InputException("table.oneColumn");
        List<Notation> seen = readers.stream()
                .flatMap(reader -> reader.evidence().stream())
                .distinct()
                .toList();
        if (seen.contains(Notation.COMMA)) notes.add(Note.of("table.decimalComma"));
        Optional<Notation> notation = given.or(() -> seen.size() == 1 ? Optional.of(seen.get(0)) : Optional.empty());
        List<Column> read = new ArrayList<>();
        // Each column's text is let go as soon as it is read.
        while (!readers.isEmpty()) {
            stopIfCancelled();
            read.add(readers.remove().read(notation, separator, notes));
        }
        return new Table("", List.copyOf(read), List.copyOf(notes));
    }

    /** R and pandas leave out the name of a first column that only labels the rows. Any other shortfall is a fault. */
    private int unnamedFirstColumns(List<String> header) {
        if (header.isEmpty() || header.size() == width) return 0;
        if (header.size() < width && columns.stream().skip(header.size()).allMatch(Cells::isEmpty)) return 0;
        String label = columns.get(0).get(0);
        boolean counts = label.matches("[01]")
                && (columns.get(0).size() == 1 || columns.get(0).get(1).equals(label.equals("0") ? "1" : "2"));
        if (header.size() != width - 1 || (Notation.isNumber(label) && !counts))
            throw new InputException("table.headerMisfit", header.size(), width);
        notes.add(Note.of("table.unnamedFirst"));
        return 1;
    }

    private String unique(String name, Set<String> taken) {
        String free = name;
        for (int copy = 2; !taken.add(free); copy++) free = name + " (" + copy + ")";
        if (!free.equals(name)) notes.add(Note.of("table.renamed", Note.excerpt(name), Note.excerpt(free)));
        return free;
    }
}
