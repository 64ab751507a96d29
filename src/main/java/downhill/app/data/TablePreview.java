package downhill.app.data;

import downhill.app.view.Nodes;
import downhill.data.Column;
import downhill.data.DataSource;
import downhill.data.Glossary;
import downhill.data.Table;
import downhill.figure.Type;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.Comparator;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** The first rows of a table as they were understood, with the target marked and unused columns faint. */
final class TablePreview extends VBox {
    private static final int ROWS = 200;
    /** A table view makes a cell for every column, in sight or not, which for hundreds would hold up the window. */
    private static final int COLUMNS = 24;

    private final TableView<Integer> view = Nodes.growing(Nodes.named("table-preview", new TableView<>()));
    private final Label size = Nodes.styled(new Label(), "hint");

    TablePreview(ObservableValue<TableDraft.State> state) {
        getStyleClass().add("column");
        view.setFixedCellSize(28);
        view.setAccessibleText(Text.of("source.preview"));
        getChildren().addAll(Nodes.row(Nodes.label("source.preview", "heading"), size), view);
        state.map(TableDraft.State::table)
                .subscribe(table ->
                        table.ifPresent(read -> fill(read, state.getValue().glossary())));
        state.subscribe(now -> view.getColumns().forEach(column -> {
            String name = (String) column.getUserData();
            column.getStyleClass().removeAll("target", "unused");
            if (name.equals(now.settings().get(DataSource.TARGET)))
                column.getStyleClass().add("target");
            else if (!now.settings().get(DataSource.INPUTS).contains(name))
                column.getStyleClass().add("unused");
        }));
    }

    private void fill(Table table, Glossary glossary) {
        int rows = Math.min(ROWS, table.rows());
        size.setText(Text.of(
                table.columns().size() > COLUMNS
                        ? "source.previewPart"
                        : rows < table.rows() ? "source.previewNote" : "table.size",
                Numbers.count(table.rows()),
                table.columns().size(),
                rows,
                COLUMNS / 2));
        view.getItems().clear();
        view.getColumns()
                .setAll(IntStream.range(0, table.columns().size())
                        .filter(i -> i < COLUMNS / 2 || i >= table.columns().size() - COLUMNS / 2)
                        .mapToObj(i -> column(table.columns().get(i), rows, glossary))
                        .toList());
        view.getItems().setAll(IntStream.range(0, rows).boxed().toList());
    }

    private static TableColumn<Integer, String> column(Column column, int rows, Glossary glossary) {
        TableColumn<Integer, String> shown = new TableColumn<>(glossary.shown(column.name()));
        shown.setUserData(column.name());
        shown.setCellValueFactory(cell -> new SimpleStringProperty(
                column.isMissing(cell.getValue()) ? "–" : glossary.shown(column.cell(cell.getValue()))));
        shown.setSortable(false);
        shown.setReorderable(false);
        // A width of its own also spares the table from measuring every cell.
        String longest = IntStream.range(0, Math.min(rows, 30))
                .mapToObj(row -> glossary.shown(column.cell(row)))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        shown.setPrefWidth(Math.min(220, 30 + Math.max(Type.HINT.width(longest), Type.LABEL.width(shown.getText()))));
        if (column instanceof Column.Numeric) shown.getStyleClass().add("numbers");
        return shown;
    }
}
