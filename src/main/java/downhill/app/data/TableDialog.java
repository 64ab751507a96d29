package downhill.app.data;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Dialogs;
import downhill.app.view.Nodes;
import downhill.app.view.Sizing;
import downhill.app.view.Styling;
import downhill.data.Notation;
import downhill.data.TableReader;
import downhill.setting.Setting;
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
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Shows a table as it was read, lets its target, inputs and task be chosen, and gives the account of it. */
final class TableDialog extends BorderPane {
    private final TableDraft draft;
    private final String title;
    private final Button close;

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
                        draft.state.map(state -> state.account().stream()
                                .map(note -> note.text(state.glossary()))
                                .collect(Collectors.joining("\n"))),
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

        VBox side = Nodes.styled(Nodes.column(Nodes.onlyIf(read, Nodes.growing(new ColumnChooser(draft)))), "choices");
        options.stream().map(this::option).forEach(side.getChildren()::add);
        setLeft(side);

        ObservableValue<Boolean> busy = draft.state.map(TableDraft.State::busy);
        close = Nodes.styled(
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
        stage.setTitle(Text.of("source.title", title));
        Scene scene = new Scene(this);
        Styling.dress(scene);
        stage.setScene(scene);
        stage.setMinWidth(720);
        stage.setMinHeight(480);
        double width = Math.min(1240, owner.getWidth() - 60);
        double height = Math.min(860, owner.getHeight() - 60);
        Sizing.open(
                stage,
                new Rectangle2D(
                        owner.getX() + (owner.getWidth() - width) / 2,
                        owner.getY() + (owner.getHeight() - height) / 2,
                        width,
                        height));
        // A choice that is still being worked out goes through; a table that is still being read does not.
        stage.setOnHidden(_ -> {
            if (draft.state.get().table().isEmpty()) draft.cancel();
        });
        Dialogs.open(stage);
        close.requestFocus();
    }

    private Node option(Setting<?> setting) {
        if (setting.equals(TableReader.ENCODING)) {
            return Controls.labelled(
                    setting,
                    Controls.dropDown(
                            TableReader.ENCODINGS,
                            name -> Text.has("source.encoding." + name) ? Text.of("source.encoding." + name) : name,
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
                        all -> Optional.of(all.get(setting)).filter(_ -> all.has(setting)),
                        (all, value) ->
                                value.map(given -> all.with(setting, given)).orElse(all.without(setting)));
        List<Optional<T>> options = Stream.concat(
                        Stream.of(Optional.<T>empty()), values.stream().map(Optional::of))
                .toList();
        return Controls.labelled(
                setting,
                Controls.dropDown(options, value -> value.map(label).orElse(Text.of("source.automatic")), chosen));
    }
}
