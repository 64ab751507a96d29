package downhill.data;

import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the chosen columns of a table into numbers, leaving out the rows that have gaps in them. */
final class TableRows {
    private static final int MOST_VALUES = 20_000_000;

    private TableRows() {}

    static RawData of(Table table, Settings settings, int seed) {
        Column target = table.column(settings.get(DataSource.TARGET));
        List<Column> columns =
                settings.get(DataSource.INPUTS).stream().map(table::column).toList();
        List<Column> used = Stream.concat(columns.stream(), Stream.of(target)).toList();
        BitSet gaps = new BitSet();
        used.forEach(column ->
                IntStream.range(0, table.rows()).filter(column::isMissing).forEach(gaps::set));
        int[] rows =
                IntStream.range(0, table.rows()).filter(row -> !gaps.get(row)).toArray();
        List<Note> account = leftOut(table, used, gaps.cardinality());
        if (rows.length == 0) throw new InputException("data.noWholeRows", withGaps(used));

        boolean classifying = settings.get(DataSource.TASK) == Task.CLASSIFICATION;
        List<String> classes = classifying ? classes(target, rows) : List.of();
        List<String> names = new ArrayList<>();
        List<Integer> measured = new ArrayList<>();
        List<List<String>> categories = new ArrayList<>();
        for (Column column : columns) {
            List<String> values =
                    column instanceof Column.Numeric ? List.of() : categories(column, rows, "data.manyCategories");
            categories.add(values);
            if (values.isEmpty()) {
                measured.add(names.size());
                names.add(column.name());
            } else {
                values.forEach(value -> names.add(column.name() + " = " + value));
                account.add(Note.of("account.oneHot", column.name(), values.size(), Note.few(values)));
            }
        }
        if ((long) names.size() * rows.length > MOST_VALUES)
            throw new InputException("data.manyValues", names.size(), Numbers.count(MOST_VALUES));

        Examples all = Examples.blank(names.size(), rows.length);
        for (int i = 0, first = 0;
                i < columns.size();
                first += Math.max(1, categories.get(i++).size())) {
            double[] values = numbers(columns.get(i), categories.get(i), rows);
            boolean oneHot = !categories.get(i).isEmpty();
            for (int row = 0; row < rows.length; row++) {
                all.inputs()[row * all.width() + first + (oneHot ? (int) values[row] : 0)] = oneHot ? 1 : values[row];
            }
        }
        System.arraycopy(numbers(target, classes, rows), 0, all.targets(), 0, rows.length);
        account.add(
                classifying
                        ? Note.of("account.classes", target.name(), classes.size(), Note.few(classes))
                        : Note.of("account.quantity", target.name()));
        return new RawData(
                List.copyOf(names),
                List.copyOf(measured),
                target.name(),
                classes,
                Splits.draw(all, classifying, settings, seed),
                account);
    }

    private static List<Note> leftOut(Table table, List<Column> used, int dropped) {
        List<Note> notes = new ArrayList<>();
        Set<String> names = used.stream().map(Column::name).collect(Collectors.toSet());
        table.columns().stream()
                .filter(column -> !names.contains(column.name()))
                .collect(Collectors.groupingBy(
                        column -> Guesses.objection(column).orElse("account.notChosen"),
                        TreeMap::new,
                        Collectors.mapping(Column::name, Collectors.toList())))
                .forEach((reason, columns) -> notes.add(Note.of(reason, Note.few(columns))));
        if (dropped > 0)
            notes.add(Note.of("account.dropped", Numbers.count(dropped), Numbers.count(table.rows()), withGaps(used)));
        return notes;
    }

    private static String withGaps(List<Column> columns) {
        return Note.few(columns.stream()
                .filter(column -> column.missing() > 0)
                .map(Column::name)
                .toList());
    }

    private static List<String> classes(Column target, int[] rows) {
        List<String> classes = categories(target, rows, "data.manyClasses");
        if (classes.size() < 2) throw new InputException("data.oneClass", target.name());
        return classes;
    }

    private static List<String> categories(Column column, int[] rows, String tooMany) {
        List<String> values = column.categories(rows);
        if (values.size() > Column.MOST_CATEGORIES)
            throw new InputException(tooMany, column.name(), Numbers.count(values.size()), Column.MOST_CATEGORIES);
        return values;
    }

    /** Each row's place among the categories or, if there are none, its number. */
    private static double[] numbers(Column column, List<String> categories, int[] rows) {
        if (!categories.isEmpty())
            return Arrays.stream(rows)
                    .mapToDouble(row -> categories.indexOf(column.cell(row)))
                    .toArray();
        if (column instanceof Column.Numeric numeric)
            return Arrays.stream(rows).mapToDouble(row -> numeric.values()[row]).toArray();
        throw new InputException("data.notNumbers", column.name());
    }
}
