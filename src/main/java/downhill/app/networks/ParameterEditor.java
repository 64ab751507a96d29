package downhill.app.networks;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.figure.Moment;
import downhill.figure.network.NetworkView;
import downhill.figure.network.Trainee;
import downhill.network.Activation;
import downhill.network.Link;
import downhill.network.Mlp;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Slide;
import downhill.setting.Whole;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** Reads and sets one weight or bias. Its three numbers reach any parameter from the keyboard. */
final class ParameterEditor extends FlowPane {
    private static final Whole PLACE = new Whole(0, 1_000_000);
    private static final Setting<Integer> LAYER = new Setting<>("inside.edit.layer", PLACE, 1);
    private static final Setting<Integer> TO = new Setting<>("inside.edit.to", PLACE, 1);
    private static final Setting<Integer> FROM = new Setting<>("inside.edit.from", PLACE, 0);
    private static final Setting<Double> VALUE =
            new Setting<>("inside.edit.value", Real.between(-1e12, 1e12, Slide.linear(-4, 4)), 0.0);

    /** The parameter that is open, in the network that it belongs to. */
    private record Open(Mlp mlp, int index, double value, double gradient) {
        static final Open NOTHING = new Open(new Mlp(List.of(1, 1), Activation.LINEAR), 0, 0, 0);

        static Open in(Moment moment) {
            return Trainee.selected(moment)
                    .map(trainee -> {
                        int index = Math.max(
                                0, Math.min(moment.view().get(NetworkView.PARAMETER), trainee.theta().length - 1));
                        return new Open(trainee.mlp(), index, trainee.theta()[index], trainee.gradient()[index]);
                    })
                    .orElse(NOTHING);
        }
    }

    ParameterEditor(NetworkController controller) {
        getStyleClass().add("parameter-editor");
        ObservableValue<Open> open = Nodes.whileShown(this, controller.moment()).map(Open::in);
        Bound<Integer> index = controller.view(NetworkView.PARAMETER);
        Bound<Link> link = new Bound<>(open.map(now -> Link.at(now.mlp, now.index)), wanted -> {
            Mlp mlp = open.getValue().mlp;
            index.set(wanted.within(mlp).index(mlp));
        });
        Bound<Double> value = new Bound<>(
                open.map(Open::value), wanted -> controller.setParameters(Map.of(open.getValue().index, wanted)));
        TypedField<Double> field = TypedField.number(VALUE, value);
        // The value of a running network would overwrite what is being typed.
        field.focusedProperty().subscribe(focused -> {
            if (focused) controller.race().transport().pause();
        });
        getChildren()
                .addAll(
                        Nodes.styled(
                                Nodes.row(
                                        place(
                                                LAYER,
                                                link.part(
                                                        now -> now.layer() + 1,
                                                        (now, layer) -> new Link(layer - 1, now.to(), now.from()))),
                                        place(
                                                TO,
                                                link.part(
                                                        now -> now.to() + 1,
                                                        (now, to) -> new Link(now.layer(), to - 1, now.from()))),
                                        place(
                                                FROM,
                                                link.part(
                                                        now -> now.from() + 1,
                                                        (now, from) -> new Link(now.layer(), now.to(), from - 1)))),
                                "places"),
                        Nodes.row(
                                Controls.slider(
                                        VALUE.label(),
                                        value,
                                        new SimpleObjectProperty<>(((Real) VALUE.kind()).slide())),
                                Nodes.named("parameter-value", field),
                                Nodes.label(
                                        open.map(now -> Text.of("inside.edit.gradient", Numbers.reading(now.gradient))),
                                        "hint",
                                        "gradient"),
                                Nodes.iconButton("inside.edit.undo", Feather.ROTATE_CCW, controller::undoEdits),
                                Nodes.iconButton("inside.edit.close", Feather.X, () -> index.set(-1))));
    }

    private static Node place(Setting<Integer> setting, Bound<Integer> number) {
        return Controls.labelled(setting, TypedField.count(setting, number));
    }
}
