package downhill.app.data;

import downhill.app.view.Nodes;
import downhill.data.Column;
import downhill.data.DataSource;
import downhill.data.Table;
import downhill.text.Numbers;
import downhill.text.Text;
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

    private final TableView<Integer> view = Nodes.growing(Nodes.named("table-preview", new TableView<>()));
    private final Label size = Nodes.styled(new Label(), "hint");

    TablePreview(ObservableValue<TableDraft.State> state) {
        getStyleClass().add("column");
        view.setFixedCellSize(28);
        view.setAccessibleText(Text.of("source.preview"));
        getChildren().addAll(Nodes.row(Nodes.label("source.preview", "heading"), size), view);
        state.map(TableDraft.State::table).subscribe(table -> table.ifPresent(this::fill));
        state.subscribe(now -> view.getColumns().forEach(column -> {
            String name = column.getText();
            column.getStyleClass().removeAll("target", "unused");
            if (name.equals(now.settings().get(DataSource.TARGET)))
                column.getStyleClass().add("target");
            else if (!now.settings().get(DataSource.INPUTS).contains(name))
                column.getStyleClass().add("unused");
        }));
    }

    private void fill(Table table) {
        int rows = Math.min(ROWS, table.rows());
        size.setText(Text.of(
                rows < table.rows() ? "source.previewNote" : "table.size",
                Numbers.count(table.rows()),
                table.columns().size(),
                rows));
        view.getItems().clear();
        view.getColumns()
                .setAll(table.columns().stream()
                        .map(column -> column(column, rows))
                        .toList());
        view.getItems().setAll(IntStream.range(0, rows).boxed().toList());
    }

    private static TableColumn<Integer, String> column(Column column, int rows) {
        TableColumn<Integer, String> shown = new TableColumn<>(column.name());
        shown.setCellValueFactory(cell ->
                new SimpleStringProperty(column.isMissing(cell.getValue()) ? "–" : column.cell(cell.getValue())));
        shown.setSortable(false);
        shown.setReorderable(false);
        // A width of its own also spares the table from measuring every cell.
        int longest = IntStream.range(0, Math.min(rows, 30))
                .map(row -> column.cell(row).length())
                .max()
                .orElse(0);
        shown.setPrefWidth(Math.min(
                220, 31 + 8 * Math.max(4, Math.max(longest, column.name().length()))));
        if (column instanceof Column.Numeric) shown.getStyleClass().add("numbers");
        return shown;
    }
}
