package downhill.data;

import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which column of a table is likely to be its target, which its inputs, and what its task is. */
public final class Guesses {
    private static final Pattern TARGET =
            Pattern.compile("(?iu)target|label|class|species|outcome|survived|diagnosis|類別|標籤|目標|品種|类别|标签|目标");
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?i:(.*[ _.])?id|index|no\\.?|#|編號|序號|學號|编号|序号)|.*[a-z]I[dD]");
    private static final int MOST_GUESSED_CLASSES = 10;

    private Guesses() {}

    /** The settings, with a target, inputs and task wherever they name none. */
    static Settings complete(Table table, Settings settings) {
        Column target = settings.has(DataSource.TARGET)
                ? table.column(settings.get(DataSource.TARGET))
                : target(table, settings);
        List<Column> inputs = settings.has(DataSource.INPUTS)
                ? settings.get(DataSource.INPUTS).stream()
                        .map(table::column)
                        .distinct()
                        .toList()
                : inputs(table, target);
        if (inputs.isEmpty()) throw new InputException("data.noInputs");
        if (inputs.contains(target)) throw new InputException("data.targetAsInput", target.name());
        return settings.with(DataSource.TARGET, target.name())
                .with(DataSource.INPUTS, inputs.stream().map(Column::name).toList())
                .orElse(DataSource.TASK, () -> task(target));
    }

    /**
     * One with a telling name, and otherwise the last one of any use. Labels that are all alike are still the target if
     * they are named so, or if nothing else could be learnt: the user should hear of that.
     */
    private static Column target(Table table, Settings settings) {
        List<Column> asked =
                settings.get(DataSource.INPUTS).stream().map(table::column).toList();
        List<Column> usable = table.columns().stream()
                .filter(column -> !asked.contains(column) && objection(column).isEmpty())
                .toList();
        List<Column> varying = usable.stream().filter(Guesses::varies).toList();
        boolean nothingToLearn = asked.isEmpty()
                && table.columns().stream().filter(Guesses::varies).count() < 2;
        List<Column> candidates = varying.isEmpty() || nothingToLearn ? table.columns() : varying;
        return Stream.concat(usable.stream(), candidates.stream())
                .filter(Guesses::isNamedAsTarget)
                .reduce((_, later) -> later)
                .orElse(candidates.getLast());
    }

    private static boolean isNamedAsTarget(Column column) {
        return TARGET.matcher(column.name()).matches();
    }

    private static boolean varies(Column column) {
        return IntStream.range(0, column.rows())
                        .filter(row -> !column.isMissing(row))
                        .mapToObj(column::cell)
                        .distinct()
                        .limit(2)
                        .count()
                == 2;
    }

    private static List<Column> inputs(Table table, Column target) {
        List<Column> others = table.columns().stream()
                .filter(column -> !column.name().equals(target.name()))
                .toList();
        List<Column> usable =
                others.stream().filter(column -> objection(column).isEmpty()).toList();
        // With nothing else to go on, 1, 2, 3 … is the x of a curve and not a row number.
        return usable.isEmpty()
                ? others.stream()
                        .filter(column -> column instanceof Column.Numeric && !isMostlyEmpty(column))
                        .toList()
                : usable;
    }

    static Task task(Column target) {
        if (!(target instanceof Column.Numeric numbers)) return Task.CLASSIFICATION;
        long different =
                numbers.filled().distinct().limit(MOST_GUESSED_CLASSES + 1).count();
        boolean codes = (different > 1 || isNamedAsTarget(target))
                && different <= MOST_GUESSED_CLASSES
                && 2 * different <= numbers.filled().count();
        return codes && numbers.filled().allMatch(value -> value == Math.rint(value))
                ? Task.CLASSIFICATION
                : Task.REGRESSION;
    }

    /** Why a column is not an input unless asked for, as the key of a sentence. */
    static Optional<String> objection(Column column) {
        if (isMostlyEmpty(column)) return Optional.of("account.mostlyEmpty");
        if (column.content() == Column.Content.TEXT) return Optional.of("account.text");
        return column instanceof Column.Numeric numbers && isRowNumber(numbers)
                ? Optional.of("account.rowNumber")
                : Optional.empty();
    }

    private static boolean isMostlyEmpty(Column column) {
        return 2 * column.missing() > column.rows();
    }

    private static boolean isRowNumber(Column.Numeric column) {
        double[] values = column.values();
        if (values.length < 3 || !column.filled().allMatch(value -> value == Math.rint(value))) return false;
        if (column.name().length() < 100 && IDENTIFIER.matcher(column.name()).matches())
            return column.filled().distinct().count() > 0.9 * values.length;
        long counted = IntStream.range(1, values.length)
                .filter(row -> values[row] == values[row - 1] + 1)
                .count();
        // Counting may begin again with each group, but hours and months, which do so often, are measurements.
        return (values[0] == 0 || values[0] == 1) && counted >= 0.97 * (values.length - 1);
    }
}
