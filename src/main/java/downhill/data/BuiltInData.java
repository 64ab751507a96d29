package downhill.data;

import downhill.setting.Choice;
import downhill.setting.Json;
import downhill.setting.Settings;
import downhill.text.Text;
import downhill.text.TextFiles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The data sets that come with the app, each with the settings that it has unless others are given. */
public enum BuiltInData {
    SPIRALS("{'noise': 0.03}"),
    RINGS("{'noise': 0.07}"),
    MOONS("{'noise': 0.07}"),
    XOR("{'noise': 0.3}"),
    BLOBS("{'noise': 0.2, 'classes': 4}"),
    PAINTED("{'size': 0, 'classes': 2, 'points': [[-0.5, -0.3, 0], [0.5, 0.3, 1]], 'standardize': false}"),
    LINE("{'formula': '0.8*x + 0.3', 'noise': 0.15}"),
    WAVE("{'formula': 'cos(pi*x)', 'noise': 0.15}"),
    ZIGZAG("{'formula': 'x + 3 - 1.75*relu(x + 1) + 1.25*relu(x - 1)', 'x': [-3, 3], 'noise': 0.05}"),
    HILLS("{'formula': 'sin(pi*x) * cos(pi*y)', 'noise': 0.05}"),
    PENGUINS("{'target': 'Species'}"),
    DIGITS("{'target': 'digit', 'standardize': false}");

    private static final Map<BuiltInData, Table> TABLES = new ConcurrentHashMap<>();
    private static final double BRIGHTEST = 16;

    private final String usual;

    BuiltInData(String usual) {
        this.usual = usual;
    }

    Settings usual() {
        return DataSource.GROUP.read(Json.parse(usual.replace('\'', '"')));
    }

    public String label() {
        return Text.of("data.name." + Choice.keyOf(this));
    }

    /** Whether it is a table of real measurements, and not made up from the seed. */
    public boolean isMeasured() {
        return this == PENGUINS || this == DIGITS;
    }

    Table table() {
        return TABLES.computeIfAbsent(this, BuiltInData::load);
    }

    private Table load() {
        Table table = TableReader.parse(TextFiles.asset("data/" + Choice.keyOf(this) + ".csv"));
        return new Table(table.columns().stream()
                .map(column -> this == DIGITS ? asShare(column) : column)
                .toList());
    }

    private static Column asShare(Column column) {
        if (column.name().equals("digit") || !(column instanceof Column.Numeric pixel)) return column;
        return new Column.Numeric(
                pixel.name(), pixel.filled().map(value -> value / BRIGHTEST).toArray());
    }
}
