package downhill.app.data;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.figure.data.DataThumbnail;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Picks the data: four sets at first, and the rest with their settings one click away. */
public final class DataPanel extends VBox {
    /** Asks the window to open what is on the clipboard, as its own Paste does. */
    public static final EventType<Event> PASTE = new EventType<>("PASTE");

    private static final int IN_A_ROW = 4;
    private static final String FORMULA = "formula";
    private static final String TABLE = "table";

    private final DataController data;
    private final TableImport tables;
    private final ObservableValue<String> chosen;
    private final Map<String, ToggleButton> tiles = new HashMap<>();

    /** The user's own table stays one click away after they have looked at other data. */
    private Optional<DataSource> lastTable = Optional.empty();

    public DataPanel(RaceController race) {
        data = new DataController(race);
        tables = new TableImport(data, this::window);
        chosen = data.source()
                .value()
                .map(source -> source.builtIn()
                        .map(Choice::keyOf)
                        .orElse(source.table().isPresent() ? TABLE : FORMULA));
        getStyleClass().add("column");

        FontIcon chevron = Nodes.styled(new FontIcon(Feather.CHEVRON_RIGHT), "chevron");
        ToggleButton more =
                Nodes.named("data-more", Nodes.styled(new ToggleButton(Text.of("source.more"), chevron), "more"));
        chevron.rotateProperty().bind(more.selectedProperty().map(open -> open ? 90 : 0));
        GridPane grid = Nodes.styled(new GridPane(), "data-choices");
        for (int i = 0; i < IN_A_ROW; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / IN_A_ROW);
            grid.getColumnConstraints().add(column);
        }
        data.source().value().subscribe(source -> {
            if (source.settings().has(DataSource.TABLE)) lastTable = Optional.of(source);
        });
        Runnable arrange = () -> arrange(grid, more.isSelected());
        chosen.subscribe(_ -> arrange.run());
        more.selectedProperty().subscribe(arrange);
        getChildren()
                .addAll(
                        Nodes.row(Nodes.label("data.name", "heading"), Nodes.spacer(), more),
                        grid,
                        new DataSettings(data, tables, more.selectedProperty()));
    }

    private Window window() {
        return getScene().getWindow();
    }

    private void arrange(GridPane grid, boolean all) {
        List<String> keys = new ArrayList<>(DataSource.BUILT_IN.keys());
        if (all) {
            keys.addAll(List.of(FORMULA, "open", "paste"));
            if (lastTable.isPresent() || chosen.getValue().equals(TABLE)) keys.add(TABLE);
        } else {
            keys.subList(IN_A_ROW, keys.size()).clear();
            // Whatever is in use is always in sight.
            if (!keys.contains(chosen.getValue())) keys.set(IN_A_ROW - 1, chosen.getValue());
        }
        List<ToggleButton> shown =
                keys.stream().map(key -> tiles.computeIfAbsent(key, this::tile)).toList();
        grid.getChildren().retainAll(shown);
        for (int i = 0; i < shown.size(); i++) {
            GridPane.setConstraints(shown.get(i), i % IN_A_ROW, i / IN_A_ROW);
            if (!grid.getChildren().contains(shown.get(i))) grid.getChildren().add(i, shown.get(i));
        }
    }

    private ToggleButton tile(String key) {
        return switch (key) {
            case FORMULA ->
                tile(key, Text.of("source.formula"), Nodes.styled(new Label("f(x)"), "heading"), () -> {
                    Settings start = Settings.NONE
                            .with(DataSource.FORMULA, DataSource.FORMULA.kind().read("x * sin(6*x)"))
                            .with(DataSource.NOISE, 0.05);
                    data.choose(data.source().get().with(start));
                });
            case TABLE ->
                tile(key, Text.of("source.table"), new FontIcon(Feather.GRID), () -> lastTable.ifPresent(data::choose));
            case "open" -> tile(key, Text.of("source.open"), new FontIcon(Feather.FOLDER), tables::browse);
            case "paste" ->
                tile(key, Text.of("source.paste"), new FontIcon(Feather.CLIPBOARD), () -> fireEvent(new Event(PASTE)));
            default -> {
                BuiltInData name = DataSource.BUILT_IN.read(key);
                FigureView picture = new FigureView(new SimpleObjectProperty<>(new DataThumbnail(DataSource.of(name))));
                yield tile(key, name.label(), picture, () -> data.choose(DataSource.of(name)));
            }
        };
    }

    private ToggleButton tile(String key, String label, Node picture, Runnable action) {
        ToggleButton button =
                Nodes.named("data-" + key, new ToggleButton(label, Nodes.styled(new StackPane(picture), "card-like")));
        if (Text.has("source." + key + ".help")) button.setTooltip(new Tooltip(Text.of("source." + key + ".help")));
        return Controls.option(button, key, new Bound<>(chosen, _ -> action.run()));
    }
}
