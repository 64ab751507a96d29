package downhill.app.data;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FormulaField;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Span;
import downhill.text.InputException;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;

/** The controls for the data in use. A formula and a table's summary always show, and the rest when asked for. */
final class DataSettings extends VBox {
    private static final Slide SIZES = Slide.log(10, 2000);

    private final DataController data;
    private final Bound<Settings> settings;

    DataSettings(DataController data, TableImport tables, ObservableValue<Boolean> open) {
        this.data = data;
        settings = data.settings();
        getStyleClass().add("column");
        ObservableValue<DataSource> source = data.source().value();
        ObservableValue<Boolean> ownFormula =
                source.map(now -> now.curve().isPresent() && now.builtIn().isEmpty());
        ObservableValue<Boolean> formula = open.flatMap(isOpen -> isOpen ? bears(DataSource.FORMULA) : ownFormula);
        ObservableValue<String> credit = source.map(now -> now.builtIn()
                .filter(BuiltInData::isMeasured)
                .map(name -> Text.of("source.credit." + Choice.keyOf(name)))
                .orElse(""));
        getChildren()
                .addAll(
                        Nodes.onlyIf(
                                formula,
                                Nodes.named(
                                        "data-formula-field",
                                        new FormulaField(
                                                DataSource.FORMULA.label(), List.of("x", "y"), data.formula()))),
                        Nodes.onlyIf(
                                bears(DataSource.TARGET),
                                Nodes.row(
                                        Nodes.wrapped(Nodes.label(source.map(DataSettings::summary), "hint")),
                                        Nodes.spacer(),
                                        Nodes.styled(Nodes.button("source.columns", tables::review), "small"))),
                        Nodes.onlyIf(
                                open.flatMap(isOpen -> credit.map(text -> isOpen && !text.isEmpty())),
                                Nodes.wrapped(Nodes.label(credit, "hint"))));
        VBox details = Nodes.onlyIf(open, Nodes.column());
        getChildren().add(details);
        open.subscribe(isOpen -> {
            if (isOpen && details.getChildren().isEmpty()) details.getChildren().addAll(details());
        });
    }

    private static String summary(DataSource source) {
        return source.table()
                .map(table -> Text.of(
                        "source.summary",
                        source.builtIn().map(BuiltInData::label).orElse(table.title()),
                        Numbers.count(table.rows())))
                .orElse("");
    }

    private List<Node> details() {
        Bound<Integer> size = Bound.of(settings, DataSource.SIZE);
        Slider sizes = Controls.slider(
                DataSource.SIZE.label(),
                size.part(Integer::doubleValue, (_, value) -> (int) Math.round(value)),
                new SimpleObjectProperty<>(SIZES));
        List<Node> rows = new ArrayList<>();
        rows.add(Nodes.onlyIf(
                bears(DataSource.SIZE),
                Nodes.styled(Nodes.column(Controls.of(settings, DataSource.SIZE), sizes), "tight")));
        rows.add(control(DataSource.NOISE));
        rows.add(Nodes.onlyIf(
                bears(DataSource.CLASSES),
                Controls.labelled(DataSource.CLASSES, TypedField.count(DataSource.CLASSES, data.classes()))));
        rows.add(Nodes.onlyIf(bears(DataSource.X), range(DataSource.X)));
        rows.add(Nodes.onlyIf(
                data.source()
                        .value()
                        .map(source -> source.curve()
                                .filter(curve -> curve.inputs() == 2)
                                .isPresent()),
                range(DataSource.Y)));
        rows.add(Nodes.onlyIf(bears(DataSource.TEST_X), range(DataSource.TEST_X)));
        Stream.<Setting<?>>of(
                        DataSource.SAMPLING,
                        DataSource.VALIDATION,
                        DataSource.TEST,
                        DataSource.VALIDATION_SIZE,
                        DataSource.TEST_SIZE,
                        DataSource.STANDARDIZE,
                        DataSource.SHUFFLE)
                .map(this::control)
                .forEach(rows::add);
        rows.add(new javafx.scene.control.Separator());
        return rows;
    }

    private Node control(Setting<?> setting) {
        return Nodes.onlyIf(bears(setting), Controls.of(settings, setting));
    }

    private ObservableValue<Boolean> bears(Setting<?> setting) {
        return settings.value().map(all -> all.has(setting));
    }

    private Node range(Setting<Span> setting) {
        TypedField<Span> field = new TypedField<>(
                setting.label(),
                Bound.of(settings, setting),
                range -> Numbers.brief(range.low(), 5) + "  " + Numbers.brief(range.high(), 5),
                text -> setting.kind().read(pair(text, "source.range.wanted")));
        return Controls.labelled(setting, Nodes.styled(field, "wide"));
    }

    /** Two typed numbers. A comma parts them only if nothing else does, since it may be a decimal comma. */
    static List<Double> pair(String text, String complaint) {
        String typed = text.strip();
        String parting = typed.matches(".*[\\s;].*") ? ",?[\\s;]+" : ",";
        List<Double> numbers = Pattern.compile(parting)
                .splitAsStream(typed)
                .map(Numbers::parse)
                .toList();
        if (numbers.size() != 2) throw new InputException(complaint);
        return numbers;
    }
}
