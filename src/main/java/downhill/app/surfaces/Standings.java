package downhill.app.surfaces;

import downhill.analysis.Nudge;
import downhill.analysis.Status;
import downhill.app.controller.RaceController;
import downhill.app.model.Derived;
import downhill.app.view.Nodes;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Run;
import downhill.experiment.Snapshot;
import downhill.figure.Moment;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The runners in order of loss, each with its status in words. */
final class Standings extends VBox {
    /** A runner's status, and whether it is so near a saddle that a nudge would help. */
    record Verdict(Status status, boolean onSaddle) {
        static Verdict of(Experiment experiment, Progress progress) {
            if (progress.diverged()) return new Verdict(Status.DIVERGED, false);
            Status status = Status.of(new Run(experiment, progress.runner()).restore(progress.descent()));
            boolean calm = status == Status.SADDLE || status == Status.DESCENDING;
            return new Verdict(
                    status,
                    calm && Nudge.of((Surface) experiment.problem(), progress).isPresent());
        }

        String label() {
            return onSaddle && status == Status.DESCENDING ? Text.of("terrain.nearSaddle") : status.label();
        }
    }

    final ObservableValue<Map<Integer, Verdict>> verdicts;
    private final RaceController controller;
    private final Map<Integer, Node> rows = new HashMap<>();

    private final ObservableValue<Moment> shown;

    Standings(RaceController controller, ObservableValue<Moment> shown) {
        this.controller = controller;
        this.shown = shown;
        getStyleClass().add("column");
        verdicts = Derived.from(shown.map(Moment::snapshot), Standings::judge, Map.of());

        VBox list = new VBox();
        ObservableValue<List<Integer>> order = shown.map(moment -> moment.snapshot().runners().stream()
                .sorted(Comparator.comparing(Progress::diverged).thenComparingDouble(each -> rounded(each.loss())))
                .map(progress -> progress.runner().lane())
                .toList());
        order.subscribe(lanes -> {
            rows.keySet().retainAll(lanes);
            list.getChildren()
                    .setAll(lanes.stream()
                            .map(lane -> rows.computeIfAbsent(lane, unused -> row(lane, order)))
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

    private static Map<Integer, Verdict> judge(Snapshot snapshot) {
        return snapshot.runners().stream()
                .collect(Collectors.toMap(
                        each -> each.runner().lane(), each -> Verdict.of(snapshot.experiment(), each)));
    }

    boolean isOnSaddle(int lane) {
        Verdict verdict = verdicts.getValue().get(lane);
        return verdict != null && verdict.onSaddle;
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
                                                .map(Verdict::label)
                                                .orElse(""),
                                        "hint")),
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
