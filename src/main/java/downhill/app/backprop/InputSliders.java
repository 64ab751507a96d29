package downhill.app.backprop;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.backprop.Backprop;
import downhill.backprop.Circuit;
import downhill.text.Numbers;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A slider and a typed value for each input of the expression. */
public final class InputSliders extends VBox {
    public InputSliders(Bound<Backprop> state) {
        getStyleClass().addAll("column", "tight", "backprop-inputs");
        state.value()
                .map(now -> now.inputNames().stream().sorted().toList())
                .subscribe(names -> getChildren()
                        .setAll(names.stream().map(name -> row(state, name)).toList()));
    }

    private static Node row(Bound<Backprop> state, String name) {
        HBox row = Nodes.row();
        Bound<Double> value = new Bound<>(
                Nodes.whileShown(row, state.value()).map(now -> now.input(name)),
                wanted -> state.set(state.get().withInput(name, wanted)));
        Label label = Nodes.styled(new Label(new Circuit.Gate(name, Optional.empty()).label()), "strong");
        row.getChildren()
                .addAll(
                        label,
                        Controls.slider(name, value, new SimpleObjectProperty<>(Backprop.INPUT.slide())),
                        Nodes.named(
                                "input-" + name,
                                new TypedField<>(
                                        name,
                                        value,
                                        number -> Numbers.brief(number, 4),
                                        text -> Backprop.INPUT.read(Numbers.parse(text)))));
        return row;
    }
}
