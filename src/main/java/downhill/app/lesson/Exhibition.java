package downhill.app.lesson;

import downhill.lesson.Exhibit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;

/** Lays exhibits out on a stage: the first gets most room, and a row of results goes across the top. */
final class Exhibition extends GridPane {
    Exhibition(List<Exhibit> exhibits, Function<Exhibit, Node> nodes) {
        getStyleClass().addAll("stage", "exhibition");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        Node first = nodes.apply(exhibits.getFirst());
        List<Node> rest = exhibits.stream().skip(1).map(nodes).toList();
        boolean across = exhibits.getFirst() == Exhibit.RESULTS;
        double lead = rest.isEmpty() ? 100 : across ? 48 : exhibits.getFirst() == Exhibit.FIT ? 50 : 60;
        double[] leadAndRest = rest.isEmpty() ? new double[] {lead} : new double[] {lead, 100 - lead};
        int parts = Math.max(1, rest.size());
        double[] even = DoubleStream.generate(() -> 100.0 / parts).limit(parts).toArray();
        for (double share : across ? even : leadAndRest) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(share);
            getColumnConstraints().add(column);
        }
        for (double share : across ? leadAndRest : even) {
            RowConstraints row = new RowConstraints();
            row.setPercentHeight(share);
            getRowConstraints().add(row);
        }
        add(cell(first), 0, 0, across ? parts : 1, across ? 1 : parts);
        for (int i = 0; i < rest.size(); i++) add(cell(rest.get(i)), across ? i : 1, across ? 1 : i);
    }

    private static Node cell(Node exhibit) {
        StackPane cell = new StackPane(exhibit);
        cell.setMinSize(0, 0);
        cell.setPrefSize(0, 0);
        return cell;
    }
}
