package downhill.app.data;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.data.Column;
import downhill.data.DataSource;
import downhill.data.Task;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Chooses a table's target, task and inputs. */
final class ColumnChooser extends VBox {
    private final TableDraft draft;

    ColumnChooser(TableDraft draft) {
        this.draft = draft;
        getStyleClass().add("column");
        ObservableValue<Settings> settings = draft.state.map(TableDraft.State::settings);
        ObservableValue<List<String>> names = draft.state.map(state -> state.table().stream()
                .flatMap(table -> table.columns().stream())
                .map(Column::name)
                .toList());
        Bound<String> target = new Bound<>(settings.map(all -> all.get(DataSource.TARGET)), draft::chooseTarget);
        MenuButton targets = Controls.dropDown(List.of(), this::shown, target);
        ListView<String> inputs = Nodes.growing(Nodes.named("table-inputs", new ListView<>()));
        names.subscribe(all -> {
            targets.getItems().setAll(Controls.radioItems(all, this::shown, target));
            inputs.getItems().setAll(all);
        });
        inputs.setAccessibleText(DataSource.INPUTS.label());
        inputs.setCellFactory(_ -> new InputCell());
        inputs.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            String name = inputs.getFocusModel().getFocusedItem();
            if (key.getCode() != KeyCode.SPACE || name == null || name.equals(target.get())) return;
            draft.chooseInput(name, !settings.getValue().get(DataSource.INPUTS).contains(name));
            key.consume();
        });
        draft.state.subscribe(inputs::refresh);
        Bound<Task> task = new Bound<>(
                settings.map(all -> all.get(DataSource.TASK)),
                chosen -> draft.change(all -> all.with(DataSource.TASK, chosen)));
        getChildren()
                .addAll(
                        Controls.labelled(DataSource.TARGET, targets),
                        Controls.labelled(
                                DataSource.TASK,
                                Controls.dropDown(
                                        List.of(Task.values()),
                                        one -> Controls.optionLabel(DataSource.TASK, one),
                                        task)),
                        Nodes.row(
                                Nodes.label("data.inputs", "heading"),
                                Nodes.spacer(),
                                Nodes.styled(
                                        Nodes.button(
                                                "source.usualInputs",
                                                () -> draft.change(all -> all.without(DataSource.INPUTS))),
                                        "small"),
                                Nodes.styled(
                                        Nodes.button(
                                                "source.noInputs",
                                                () -> draft.change(all -> all.with(DataSource.INPUTS, List.of()))),
                                        "small")),
                        inputs);
    }

    private String shown(String name) {
        return draft.state.get().glossary().shown(name);
    }

    /** A column's name with a tick if it is an input, over what it holds. */
    private final class InputCell extends ListCell<String> {
        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            TableDraft.State state = draft.state.get();
            if (empty || name == null || getIndex() >= state.columns().size()) {
                setGraphic(null);
                return;
            }
            boolean isTarget = name.equals(state.settings().get(DataSource.TARGET));
            CheckBox box = new CheckBox(isTarget ? Text.of("source.targetMark", shown(name)) : shown(name));
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setSelected(state.settings().get(DataSource.INPUTS).contains(name));
            box.setDisable(isTarget);
            box.setOnAction(_ -> draft.chooseInput(name, box.isSelected()));
            setGraphic(new VBox(box, Nodes.styled(new Label(state.columns().get(getIndex())), "hint")));
            setPrefWidth(0);
        }
    }
}
