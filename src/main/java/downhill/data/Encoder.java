package downhill.data;

import downhill.optimizer.Split;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a table into a data set: picks the columns, drops rows with gaps, splits the rest and scales it. */
final class Encoder {
    private static final int MOST_CLASSES = 100;

    /** One number for each row of the table. */
    private record Feature(String name, IntToDoubleFunction value) {
        Scaling scaling(boolean standardize, int[] rows) {
            return standardize
                    ? Scaling.standardizing(
                            name, Arrays.stream(rows).mapToDouble(value).toArray())
                    : Scaling.none(name);
        }
    }

    private Encoder() {}

    static Dataset encode(Table table, Settings settings, int seed) {
        Column target = settings.has(DataSource.TARGET)
                ? table.column(settings.get(DataSource.TARGET))
                : table.columns().get(table.columns().size() - 1);
        List<Column> inputs = settings.has(DataSource.INPUTS)
                ? settings.get(DataSource.INPUTS).stream().map(table::column).toList()
                : table.columns().stream()
                        .filter(column -> !column.equals(target))
                        .toList();
        if (inputs.isEmpty()) throw new InputException("data.noInputs");
        int[] rows = IntStream.range(0, table.rows())
                .filter(row -> !target.isMissing(row) && inputs.stream().noneMatch(input -> input.isMissing(row)))
                .toArray();
        Task usual = target instanceof Column.Numeric ? Task.REGRESSION : Task.CLASSIFICATION;
        boolean classifying = settings.get(DataSource.TASK.defaultingTo(usual)) == Task.CLASSIFICATION;
        List<String> classes = classifying ? classes(target, rows) : List.of();
        Feature answer =
                classifying ? new Feature(target.name(), row -> classes.indexOf(target.cell(row))) : number(target);

        Splits splits =
                Splits.draw(rows, row -> classifying ? (int) answer.value.applyAsDouble(row) : 0, settings, seed);
        boolean standardize = settings.get(DataSource.STANDARDIZE);
        List<Feature> features =
                inputs.stream().flatMap(input -> features(input, rows)).toList();
        List<Scaling> scalings = features.stream()
                .map(feature -> feature.scaling(standardize, splits.rows(Split.TRAIN)))
                .toList();
        Scaling answerScaling = answer.scaling(standardize && !classifying, splits.rows(Split.TRAIN));
        Function<Split, Examples> examples = split -> new Examples(
                features.size(),
                scaled(features, scalings, splits.rows(split)),
                scaled(List.of(answer), List.of(answerScaling), splits.rows(split)));
        return new Dataset(
                scalings,
                answerScaling,
                classes,
                examples.apply(Split.TRAIN),
                examples.apply(Split.VALIDATION),
                examples.apply(Split.TEST));
    }

    private static List<String> classes(Column target, int[] rows) {
        List<String> classes = target.categories(rows);
        if (classes.size() < 2) throw new InputException("data.oneClass", target.name());
        if (classes.size() > MOST_CLASSES) {
            throw new InputException("data.manyClasses", target.name(), classes.size(), MOST_CLASSES);
        }
        return classes;
    }

    private static Feature number(Column column) {
        if (column instanceof Column.Numeric numbers) return new Feature(column.name(), row -> numbers.values()[row]);
        throw new InputException("data.notNumbers", column.name());
    }

    /** A number is one input; a category is one for each of its values. */
    private static Stream<Feature> features(Column column, int[] rows) {
        if (column instanceof Column.Numeric) return Stream.of(number(column));
        return column.categories(rows).stream()
                .map(label -> new Feature(
                        column.name() + " = " + label, row -> column.cell(row).equals(label) ? 1 : 0));
    }

    private static double[] scaled(List<Feature> features, List<Scaling> scalings, int[] rows) {
        double[] values = new double[rows.length * features.size()];
        for (int column = 0; column < features.size(); column++) {
            for (int i = 0; i < rows.length; i++) {
                values[i * features.size() + column] =
                        scalings.get(column).scaled(features.get(column).value.applyAsDouble(rows[i]));
            }
        }
        return values;
    }
}
