package downhill.app.networks;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.figure.Moment;
import downhill.figure.network.NetworkView;
import downhill.figure.network.Shaping;
import downhill.figure.network.Trainee;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What is shown of the selected runner: its diagram, its curves or its diagnosis, under one heading. */
final class InsidePane extends VBox {
    private final NetworkController controller;
    private final ObservableValue<Optional<Trainee>> trainee;
    private final ObservableValue<NetworkView.Inside> shown;

    InsidePane(NetworkController controller) {
        this.controller = controller;
        ObservableValue<Moment> moment = Nodes.whileShown(this, controller.moment());
        trainee = moment.map(Trainee::selected);
        shown = moment.map(InsidePane::shownIn);
        Map<NetworkView.Inside, Node> views = Map.of(
                NetworkView.Inside.DIAGRAM, new DiagramView(controller),
                NetworkView.Inside.CURVES, new CurvesView(controller),
                NetworkView.Inside.DIAGNOSIS, Nodes.scrolling(new DiagnosisView(controller)));
        BorderPane body = Nodes.growing(new BorderPane());
        body.setMinSize(0, 0);
        body.setPrefSize(0, 0);
        // Not bound, since a bound part of this pane is taken out and put back at every new snapshot.
        shown.map(views::get).subscribe(body::setCenter);
        Node editor = new ParameterEditor(controller);
        moment.map(now -> now.view().get(NetworkView.PARAMETER) >= 0 && shownIn(now) != NetworkView.Inside.DIAGNOSIS
                        ? editor
                        : null)
                .subscribe(body::setBottom);
        getChildren().addAll(heading(), body);
    }

    private static NetworkView.Inside shownIn(Moment moment) {
        NetworkView.Inside wanted = moment.view().get(NetworkView.INSIDE);
        boolean impossible = wanted == NetworkView.Inside.CURVES
                && Trainee.selected(moment).filter(Trainee::isSumOfCurves).isEmpty();
        return impossible ? NetworkView.Inside.DIAGRAM : wanted;
    }

    private Node heading() {
        StackPane marker = new StackPane();
        read(now -> now.progress().runner().lane(), -1)
                .subscribe(lane -> marker.getChildren().setAll(lane < 0 ? List.of() : List.of(Nodes.marker(lane))));
        ObservableValue<Boolean> diagram = shown.map(NetworkView.Inside.DIAGRAM::equals);
        ObservableValue<Boolean> wide = widthProperty().map(width -> width.doubleValue() > 700);
        Node legend = Nodes.row(sign("negative"), sign("positive"));
        Node layers = Nodes.styled(
                Nodes.row(
                        Nodes.unsqueezed(Nodes.label("inside.layers", "hint")),
                        Nodes.iconButton("inside.removeLayer", Feather.MINUS, controller::removeLayer),
                        Nodes.iconButton("inside.addLayer", Feather.PLUS, controller::addLayer)),
                "layers");
        Button lineUp = Nodes.button(
                "inside.lineUp",
                () -> trainee.getValue().ifPresent(now -> controller.setParameters(new Shaping(now).linedUp())));
        lineUp.setTooltip(new Tooltip(Text.of("inside.lineUp.help")));
        Node choice = Controls.segmented(
                List.of(NetworkView.Inside.DIAGRAM, NetworkView.Inside.CURVES),
                option -> Controls.optionLabel(NetworkView.INSIDE, option),
                controller.view(NetworkView.INSIDE));
        Node tools = Nodes.row(
                Nodes.onlyIf(both(wide, read(now -> !now.isSumOfCurves(), false)), legend),
                Nodes.onlyIf(
                        both(diagram, wide.flatMap(room -> read(now -> room || !now.isSumOfCurves(), false))), layers),
                Nodes.onlyIf(
                        both(
                                shown.map(NetworkView.Inside.CURVES::equals),
                                read(now -> new Shaping(now).isPossible(), false)),
                        lineUp),
                Nodes.onlyIf(read(Trainee::isSumOfCurves, false), choice),
                Nodes.iconButton("inside.parameter", Feather.EDIT_2, () -> {
                    Bound<Integer> open = controller.view(NetworkView.PARAMETER);
                    open.set(open.get() < 0 ? 0 : -1);
                }));
        Label size = Nodes.label(
                read(now -> Text.of("inside.parameters", Numbers.count(now.mlp().size())), ""), "hint");
        ObservableValue<Boolean> roomForSize = wide.flatMap(room -> read(now -> room || !now.isSumOfCurves(), false));
        return Nodes.styled(
                Nodes.row(
                        marker,
                        Nodes.label(
                                read(
                                        now -> Text.of(
                                                "inside.title",
                                                now.progress().runner().name()),
                                        ""),
                                "heading"),
                        Nodes.onlyIf(roomForSize, size),
                        Nodes.spacer(),
                        Nodes.onlyIf(
                                both(
                                        trainee.map(Optional::isPresent),
                                        shown.map(now -> now != NetworkView.Inside.DIAGNOSIS)),
                                tools)),
                "inside-heading");
    }

    private <T> ObservableValue<T> read(Function<Trainee, T> part, T ofNobody) {
        return trainee.map(now -> now.map(part).orElse(ofNobody));
    }

    private static ObservableValue<Boolean> both(ObservableValue<Boolean> one, ObservableValue<Boolean> other) {
        return Bindings.createBooleanBinding(() -> one.getValue() && other.getValue(), one, other);
    }

    private static Node sign(String name) {
        Label label = Nodes.unsqueezed(Nodes.label("inside." + name, "hint", "sign"));
        label.setGraphic(Nodes.styled(new Region(), "swatch", name));
        return label;
    }
}
