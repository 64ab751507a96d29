package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.figure.data.DecisionMap;
import downhill.text.Numbers;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Each runner's decision map, loss and accuracy, side by side. */
final class ResultCards extends HBox {
    ResultCards(RaceController controller) {
        getStyleClass().add("result-cards");
        controller
                .model()
                .snapshot
                .map(snapshot -> snapshot.runners().stream()
                        .map(progress -> progress.runner().lane())
                        .toList())
                .subscribe(lanes -> getChildren()
                        .setAll(lanes.stream()
                                .map(lane -> card(controller, lane))
                                .toList()));
    }

    private static Node card(RaceController controller, int lane) {
        HBox card = Nodes.growing(Nodes.styled(Nodes.row(), "card-like", "result-card"));
        ObservableValue<Moment> moment = Nodes.whileShown(card, controller.model().moment);
        Function<Function<Progress, String>, ObservableValue<String>> reading =
                text -> moment.map(now -> now.snapshot().runner(lane).map(text).orElse(""));
        FigureView map = new FigureView(moment.map(now -> new DecisionMap(now.snapshot(), lane, false)));
        card.getChildren()
                .addAll(
                        Nodes.growing(map),
                        Nodes.styled(
                                new VBox(
                                        Nodes.row(
                                                Nodes.marker(lane),
                                                Nodes.label(
                                                        reading.apply(it ->
                                                                it.runner().name()),
                                                        "strong")),
                                        Nodes.label("network.trainLoss", "hint"),
                                        Nodes.label(reading.apply(it -> Numbers.reading(it.loss())), "key-number"),
                                        Nodes.label("network.validationAccuracy", "hint"),
                                        Nodes.label(
                                                reading.apply(it -> Numbers.percent(
                                                        it.now().validation().accuracy())),
                                                "key-number")),
                                "numbers"));
        card.setPrefWidth(1);
        Nodes.flag(card, "chosen", moment.map(now -> now.selectedLane() == lane));
        card.setOnMousePressed(event -> controller.select(lane));
        return card;
    }
}
