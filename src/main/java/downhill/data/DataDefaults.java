package downhill.data;

import static downhill.data.DataSource.CENTRES;
import static downhill.data.DataSource.CLASSES;
import static downhill.data.DataSource.FOLD;
import static downhill.data.DataSource.FOLDS;
import static downhill.data.DataSource.FORMULA;
import static downhill.data.DataSource.INPUTS;
import static downhill.data.DataSource.NAME;
import static downhill.data.DataSource.NOISE;
import static downhill.data.DataSource.POINTS;
import static downhill.data.DataSource.SAMPLING;
import static downhill.data.DataSource.SHIFT;
import static downhill.data.DataSource.SHUFFLE;
import static downhill.data.DataSource.SIZE;
import static downhill.data.DataSource.STANDARDIZE;
import static downhill.data.DataSource.TABLE;
import static downhill.data.DataSource.TARGET;
import static downhill.data.DataSource.TASK;
import static downhill.data.DataSource.TEST;
import static downhill.data.DataSource.TEST_SIZE;
import static downhill.data.DataSource.TEST_X;
import static downhill.data.DataSource.VALIDATION;
import static downhill.data.DataSource.VALIDATION_SIZE;
import static downhill.data.DataSource.X;
import static downhill.data.DataSource.Y;

import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Works out which settings bear on a data source, fills in those left open, and refuses those that would do nothing. */
final class DataDefaults {
    private static final int CURVE_SIZE = 100;

    private DataDefaults() {}

    static Settings complete(DataSource source) {
        Settings chosen =
                source.settings().over(source.builtIn().map(BuiltInData::usual).orElse(Settings.NONE));
        List<Setting<?>> bearing = new ArrayList<>(List.of(POINTS, SHIFT, FOLDS, FOLD, STANDARDIZE, SHUFFLE));
        if (source.builtIn().isPresent()) bearing.add(NAME);
        boolean ownSizes = source.table().isEmpty() && (chosen.has(VALIDATION_SIZE) || chosen.has(TEST_SIZE));
        bearing.addAll(ownSizes ? List.of(VALIDATION_SIZE, TEST_SIZE) : List.of(VALIDATION, TEST));
        if (source.table().isPresent()) {
            chosen = columns(source, chosen);
            bearing.addAll(List.of(TARGET, INPUTS, TASK));
            if (chosen.has(TABLE)) bearing.add(TABLE);
        } else if (chosen.has(FORMULA)) {
            if (chosen.get(TASK.defaultingTo(Task.REGRESSION)) != Task.REGRESSION)
                throw new InputException("data.formulaClasses");
            boolean plane = new Curve(chosen.get(FORMULA)).inputs() == 2;
            chosen = chosen.with(TASK, Task.REGRESSION).orElse(SIZE, () -> plane ? SIZE.fallback() : CURVE_SIZE);
            bearing.addAll(List.of(FORMULA, X, Y, SAMPLING, SIZE, NOISE, TASK));
            if (chosen.has(TEST_X)) bearing.add(TEST_X);
        } else {
            BuiltInData name = chosen.get(NAME);
            bearing.addAll(List.of(SIZE, NOISE, TASK));
            if (name == BuiltInData.BLOBS && chosen.has(CENTRES)) {
                chosen = chosen.without(CLASSES);
                bearing.add(CENTRES);
            } else if (EnumSet.of(BuiltInData.BLOBS, BuiltInData.SPIRALS, BuiltInData.PAINTED)
                    .contains(name)) {
                bearing.add(CLASSES);
            }
        }
        for (Setting<?> setting : DataSource.GROUP.members()) {
            if (bearing.contains(setting)) chosen = written(chosen, setting);
            else if (source.settings().has(setting)) throw new InputException("data.noBearing", setting.key());
        }
        return chosen;
    }

    private static Settings columns(DataSource source, Settings chosen) {
        Table table = source.table().orElseThrow();
        if (source.builtIn().equals(Optional.of(BuiltInData.PENGUINS)) && !chosen.has(INPUTS)) {
            // The measurements alone: sex has gaps, and the island nearly gives the species away.
            Column target = table.column(chosen.get(TARGET));
            return Guesses.complete(
                    table,
                    chosen.with(
                            INPUTS,
                            table.columns().stream()
                                    .filter(column -> column instanceof Column.Numeric && !column.equals(target))
                                    .map(Column::name)
                                    .toList()));
        }
        return Guesses.complete(table, chosen);
    }

    private static <T> Settings written(Settings settings, Setting<T> setting) {
        return settings.orElse(setting, setting::fallback);
    }
}
