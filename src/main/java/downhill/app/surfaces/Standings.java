package downhill.app.surfaces;

import downhill.analysis.Standing;
import downhill.app.controller.RaceController;
import downhill.app.model.Derived;
import downhill.app.view.Nodes;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.text.Numbers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The runners in order of loss, each with its status in words. */
final class Standings extends VBox {

    final ObservableValue<Map<Integer, Standing>> verdicts;
    private final RaceController controller;
    private final Map<Integer, Node> rows = new HashMap<>();

    private final ObservableValue<Moment> shown;

    Standings(RaceController controller, ObservableValue<Moment> shown) {
        this.controller = controller;
        this.shown = shown;
        getStyleClass().add("column");
        verdicts = Derived.from(Nodes.whileShown(this, shown).map(Moment::snapshot), Standing::ofEach, Map.of());

        VBox list = new VBox();
        ObservableValue<List<Integer>> order = shown.map(moment -> moment.snapshot().runners().stream()
                .sorted(Comparator.comparing(Progress::diverged).thenComparingDouble(each -> rounded(each.loss())))
                .map(progress -> progress.runner().lane())
                .toList());
        order.subscribe(lanes -> {
            rows.keySet().retainAll(lanes);
            list.getChildren()
                    .setAll(lanes.stream()
                            .map(lane -> rows.computeIfAbsent(lane, _ -> row(lane, order)))
                            .toList());
        });
        getChildren()
                .addAll(
                        Nodes.row(
                                Nodes.label("surface.standings", "heading"),
                                Nodes.spacer(),
                                Nodes.label("figure.measure.loss", "hint")),
                        list);
    }

    /** Runners that tie as far as anyone can see do not keep swapping places. */
    private static double rounded(double loss) {
        return Double.isFinite(loss) ? Numbers.rounded(loss, 5) : loss;
    }

    boolean isOnSaddle(int lane) {
        Standing verdict = verdicts.getValue().get(lane);
        return verdict != null && verdict.onSaddle();
    }

    private Node row(int lane, ObservableValue<List<Integer>> order) {
        HBox row = Nodes.named("standing-" + lane, Nodes.styled(Nodes.row(), "standing"));
        ObservableValue<Moment> moment = Nodes.whileShown(row, shown);
        ObservableValue<Optional<Progress>> progress =
                moment.map(now -> now.snapshot().runner(lane));
        row.getChildren()
                .addAll(
                        Nodes.unsqueezed(Nodes.label(
                                Nodes.whileShown(row, order).map(lanes -> Integer.toString(lanes.indexOf(lane) + 1)),
                                "hint",
                                "place")),
                        Nodes.marker(lane),
                        new VBox(
                                Nodes.label(
                                        progress.map(
                                                now -> now.map(it -> it.runner().name())
                                                        .orElse("")),
                                        "strong"),
                                Nodes.label(
                                        Nodes.whileShown(row, verdicts)
                                                .map(all -> all.get(lane))
                                                .map(Standing::label)
                                                .orElse(""),
                                        "hint")),
                        Nodes.spacer(),
                        Nodes.unsqueezed(Nodes.label(
                                progress.map(now -> now.map(it -> Numbers.reading(it.loss()))
                                        .orElse("")),
                                "key-number")));
        Nodes.flag(row, "chosen", moment.map(now -> now.selectedLane() == lane));
        row.setOnMousePressed(_ -> controller.select(lane));
        return row;
    }
}
