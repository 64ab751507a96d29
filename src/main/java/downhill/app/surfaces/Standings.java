package downhill.app.surfaces;

import downhill.app.controller.RaceController;
import downhill.app.model.RaceModel;
import downhill.app.view.Nodes;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The runners in order of loss. */
final class Standings extends VBox {
    Standings(RaceController controller) {
        getStyleClass().addAll("column", "side-content");
        RaceModel model = controller.model();
        VBox rows = new VBox();
        ObservableValue<List<Integer>> order = model.snapshot.map(snapshot -> snapshot.runners().stream()
                .sorted(Comparator.comparing(Progress::diverged).thenComparingDouble(Progress::loss))
                .map(progress -> progress.runner().lane())
                .toList());
        order.subscribe(lanes -> rows.getChildren()
                .setAll(IntStream.range(0, lanes.size())
                        .mapToObj(i -> row(controller, i + 1, lanes.get(i)))
                        .toList()));
        getChildren()
                .addAll(
                        Nodes.row(
                                Nodes.label("surface.standings", "heading"),
                                Nodes.spacer(),
                                Nodes.label("figure.measure.loss", "hint")),
                        rows);
    }

    private static Node row(RaceController controller, int place, int lane) {
        HBox row = Nodes.styled(Nodes.row(), "standing");
        ObservableValue<Moment> moment = Nodes.whileShown(row, controller.model().moment);
        ObservableValue<Optional<Progress>> progress =
                moment.map(now -> now.snapshot().runner(lane));
        row.getChildren()
                .addAll(
                        Nodes.styled(new Label(Integer.toString(place)), "hint"),
                        Nodes.marker(lane),
                        Nodes.label(
                                progress.map(
                                        now -> now.map(it -> it.runner().name()).orElse("")),
                                "strong"),
                        Nodes.spacer(),
                        Nodes.unsqueezed(Nodes.label(
                                progress.map(now -> now.map(it -> Numbers.reading(it.loss()))
                                        .orElse("")),
                                "key-number")));
        Nodes.flag(row, "chosen", moment.map(now -> now.selectedLane() == lane));
        row.setOnMousePressed(event -> controller.select(lane));
        return row;
    }
}
