package downhill.data;

import downhill.setting.Group;
import downhill.setting.Json;
import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Mapped;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Words;
import downhill.text.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A table inside an experiment file. It is kept as it was read, so that no later change to the reader alters a run. */
final class TableKind implements Kind<Table> {
    private static final Setting<String> NAME = new Setting<>("table.name", new Words(Cells.LONGEST), "");
    private static final Setting<Object> VALUES = new Setting<>("table.values", json -> json, List.of());
    private static final Group COLUMN = Group.of(NAME, VALUES);
    private static final Setting<List<Column>> COLUMNS = new Setting<>(
            "table.columns",
            new ListOf<>(new Mapped<>(COLUMN, TableKind::column, TableKind::settings), 2, Table.MOST_COLUMNS),
            List.of());
    private static final Group TABLE = Group.of(NAME, COLUMNS);

    @Override
    public Table read(Object json) {
        Settings stored = TABLE.read(json);
        Table table = new Table(stored.get(NAME), stored.get(COLUMNS), List.of());
        if (table.rows() == 0) throw new InputException("table.noRows");
        Table.checkSize(table.rows(), table.columns().size());
        Set<String> names = new HashSet<>();
        for (Column column : table.columns()) {
            if (column.rows() != table.rows())
                throw new InputException("table.unevenColumns", column.name(), column.rows(), table.rows());
            if (!names.add(column.name())) throw new InputException("table.sameName", column.name());
        }
        return table;
    }

    @Override
    public Object write(Table table) {
        return TABLE.write(Settings.NONE.with(NAME, table.title()).with(COLUMNS, table.columns()));
    }

    private static Column column(Settings stored) {
        if (stored.get(VALUES) instanceof double[] numbers) return new Column.Numeric(stored.get(NAME), numbers);
        if (!(stored.get(VALUES) instanceof List<?> cells)) throw Kind.expected(stored.get(VALUES), "table.cells");
        if (cells.stream().anyMatch(String.class::isInstance)) {
            Words word = new Words(Cells.LONGEST);
            return new Column.Labels(
                    stored.get(NAME),
                    cells.stream()
                            .map(cell -> cell == Json.Nothing.NULL ? "" : word.read(cell))
                            .toList());
        }
        Real number = Real.between(-Notation.LARGEST, Notation.LARGEST, Real.ANY.slide());
        return new Column.Numeric(
                stored.get(NAME),
                cells.stream()
                        .mapToDouble(cell -> cell == Json.Nothing.NULL ? Double.NaN : number.read(cell))
                        .toArray());
    }

    private static Settings settings(Column column) {
        Object values = column instanceof Column.Numeric numbers ? numbers.values() : ((Column.Labels) column).cells();
        return Settings.NONE.with(NAME, column.name()).with(VALUES, values);
    }
}
