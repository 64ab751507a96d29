package downhill.app.data;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Dialogs;
import downhill.app.view.Nodes;
import downhill.app.view.Styling;
import downhill.data.Column;
import downhill.data.DataSource;
import downhill.data.Notation;
import downhill.data.Note;
import downhill.data.TableReader;
import downhill.data.Task;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows a table as it was read, lets its target, inputs and task be chosen, and gives the account of it. */
final class TableDialog extends BorderPane {
    private final TableDraft draft;
    private final String title;

    /** Offers those of the reader's options that can still make a difference. */
    TableDialog(TableDraft draft, String title, List<Setting<?>> options) {
        this.draft = draft;
        this.title = title;
        getStyleClass().add("table-dialog");
        ObservableValue<Boolean> read = draft.state.map(state -> state.table().isPresent());
        Label complaint = Nodes.named(
                "table-complaint",
                Nodes.wrapped(Nodes.label(
                        draft.state.map(state -> Text.of("source.notInUse", state.complaint())), "complaint")));
        Label account = Nodes.named(
                "table-account",
                Nodes.wrapped(Nodes.label(
                        draft.state.map(state ->
                                state.account().stream().map(Note::text).collect(Collectors.joining("\n"))),
                        "account")));
        VBox table = Nodes.growing(Nodes.column(
                Nodes.growing(new TablePreview(draft.state)),
                Nodes.label("source.account", "heading"),
                Nodes.scrolling(account, "account-pane")));
        setCenter(Nodes.styled(
                Nodes.column(
                        Nodes.onlyIf(draft.state.map(state -> !state.complaint().isEmpty()), complaint),
                        Nodes.onlyIf(read, table)),
                "sheet"));

        VBox side = Nodes.styled(Nodes.column(), "choices");
        options.stream().map(this::option).forEach(side.getChildren()::add);
        side.getChildren().add(Nodes.onlyIf(read, Nodes.growing(columns())));
        setLeft(side);

        ObservableValue<Boolean> busy = draft.state.map(TableDraft.State::busy);
        Button close = Nodes.styled(
                Nodes.button("source.done", () -> getScene().getWindow().hide()), "accent");
        close.textProperty()
                .bind(draft.state.map(state -> Text.of(
                        state.table().isEmpty() || !state.complaint().isEmpty() ? "source.cancel" : "source.done")));
        close.setDefaultButton(true);
        // A filter, since the list and the table would keep Escape for themselves.
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) close.fire();
        });
        setBottom(Nodes.styled(
                Nodes.row(
                        Nodes.onlyIf(busy, Nodes.row(new ProgressBar(), Nodes.label("source.reading", "muted"))),
                        Nodes.spacer(),
                        close),
                "buttons"));
    }

    void show(Window owner) {
        Stage stage = new Stage();
        stage.initOwner(owner);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setTitle(Text.of("source.title", title));
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(this, Math.min(1100, room.getWidth() - 60), Math.min(720, room.getHeight() - 90));
        Styling.dress(scene);
        stage.setScene(scene);
        stage.setMinWidth(720);
        stage.setMinHeight(480);
        // A choice that is still being worked out goes through; a table that is still being read does not.
        stage.setOnHidden(event -> {
            if (draft.state.get().table().isEmpty()) draft.cancel();
        });
        Dialogs.open(stage);
    }

    private Node option(Setting<?> setting) {
        if (setting.equals(TableReader.ENCODING)) {
            return Controls.labelled(
                    setting,
                    Controls.dropDown(
                            TableReader.ENCODINGS,
                            name -> name,
                            Bound.of(Bound.to(draft.options), TableReader.ENCODING)));
        }
        return setting.equals(TableReader.HEADER)
                ? guessable(
                        TableReader.HEADER,
                        List.of(true, false),
                        has -> Text.of(has ? "source.header.yes" : "source.header.no"))
                : guessable(
                        TableReader.DECIMAL,
                        List.of(Notation.values()),
                        mark -> Controls.optionLabel(TableReader.DECIMAL, mark));
    }

    private <T> Node guessable(Setting<T> setting, List<T> values, Function<T, String> label) {
        Bound<Optional<T>> chosen = Bound.to(draft.options)
                .part(
                        all -> Optional.of(all.get(setting)).filter(value -> all.has(setting)),
                        (all, value) ->
                                value.map(given -> all.with(setting, given)).orElse(all.without(setting)));
        List<Optional<T>> options = Stream.concat(
                        Stream.of(Optional.<T>empty()), values.stream().map(Optional::of))
                .toList();
        return Controls.labelled(
                setting,
                Controls.dropDown(options, value -> value.map(label).orElse(Text.of("source.automatic")), chosen));
    }

    private VBox columns() {
        ObservableValue<Settings> settings = draft.state.map(TableDraft.State::settings);
        ObservableValue<List<String>> names = draft.state.map(state -> state.table().stream()
                .flatMap(table -> table.columns().stream())
                .map(Column::name)
                .toList());
        Bound<String> target = new Bound<>(settings.map(all -> all.get(DataSource.TARGET)), draft::chooseTarget);
        MenuButton targets = Controls.dropDown(List.of(), name -> name, target);
        ListView<String> inputs = Nodes.growing(Nodes.named("table-inputs", new ListView<>()));
        names.subscribe(all -> {
            targets.getItems().setAll(Controls.radioItems(all, name -> name, target));
            inputs.getItems().setAll(all);
        });
        inputs.setAccessibleText(DataSource.INPUTS.label());
        inputs.setCellFactory(list -> new InputCell());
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
        return Nodes.column(
                Controls.labelled(DataSource.TARGET, targets),
                Controls.labelled(
                        DataSource.TASK,
                        Controls.dropDown(
                                List.of(Task.values()), one -> Controls.optionLabel(DataSource.TASK, one), task)),
                Nodes.label("data.inputs", "heading"),
                inputs);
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
            CheckBox box = new CheckBox(isTarget ? Text.of("source.targetMark", name) : name);
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setSelected(state.settings().get(DataSource.INPUTS).contains(name));
            box.setDisable(isTarget);
            box.setOnAction(event -> draft.chooseInput(name, box.isSelected()));
            setGraphic(new VBox(box, Nodes.styled(new Label(state.columns().get(getIndex())), "hint")));
            setPrefWidth(0);
        }
    }
}
