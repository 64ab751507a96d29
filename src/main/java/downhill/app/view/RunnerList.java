package downhill.app.view;

import atlantafx.base.theme.Tweaks;
import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.experiment.Runner;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Optimizers;
import downhill.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The runners' cards, and the way to add one. */
public final class RunnerList extends VBox {
    /** The controls that one screen adds behind each card's chevron. */
    public interface Extras {
        List<Node> of(Bound<Runner> runner);
    }

    /** A card lasts as long as these do. */
    private record Seat(int lane, Optimizer optimizer) {}

    private final Map<Seat, RunnerCard> cards = new HashMap<>();

    RunnerList(RaceController controller, Extras extras) {
        getStyleClass().add("column");
        VBox list = Nodes.styled(Nodes.column(), "cards");
        ObservableValue<List<Seat>> seats = controller
                .model()
                .experiment
                .map(experiment -> experiment.runners().stream()
                        .map(runner -> new Seat(runner.lane(), runner.optimizer()))
                        .toList());
        seats.subscribe(now -> {
            cards.keySet().retainAll(now);
            list.getChildren()
                    .setAll(now.stream()
                            .map(seat -> cards.computeIfAbsent(
                                    seat,
                                    _ -> new RunnerCard(
                                            controller,
                                            controller
                                                    .model()
                                                    .experiment
                                                    .get()
                                                    .runner(seat.lane)
                                                    .orElseThrow(),
                                            extras)))
                            .toList());
        });
        getChildren()
                .addAll(
                        Nodes.row(
                                Nodes.label("runner.heading", "heading"),
                                Nodes.spacer(),
                                Nodes.label("runner.legend", "hint")),
                        list,
                        adder(controller));
    }

    private static Node adder(RaceController controller) {
        MenuButton add = Nodes.named("runner-add", new MenuButton(Text.of("runner.add"), new FontIcon(Feather.PLUS)));
        add.getStyleClass().addAll("add-runner", Tweaks.NO_ARROW);
        add.setMaxWidth(Double.MAX_VALUE);
        for (Optimizer optimizer : Optimizers.ALL.options()) {
            if (add.getItems().size() == Optimizers.FIVE.size()) add.getItems().add(new SeparatorMenuItem());
            add.getItems().add(Nodes.item(optimizer.label(), () -> controller.add(Runner.of(optimizer))));
        }
        return add;
    }
}
