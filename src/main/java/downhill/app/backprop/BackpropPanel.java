package downhill.app.backprop;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FormulaField;
import downhill.app.view.Nodes;
import downhill.backprop.Backprop;
import downhill.backprop.Preset;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.formula.Definitions;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Picks or types the expression, and sets its inputs. */
final class BackpropPanel extends VBox {
    private final BackpropController controller;
    private final Supplier<Moment> surfaces;
    private final Bound<Backprop> state;

    BackpropPanel(BackpropController controller, Supplier<Moment> surfaces) {
        this.surfaces = surfaces;
        this.controller = controller;
        state = controller.state();
        getStyleClass().add("side-content");
        Bound<String> expression =
                state.part(now -> now.expression().text(), (now, text) -> now.typed(Definitions.parse(text)));
        Bound<Settings> folding = state.part(
                now -> now.settings().with(Backprop.FOLDED, now.isFolded()), (_, changed) -> new Backprop(changed));
        getChildren()
                .addAll(
                        Nodes.column(
                                Nodes.label("backprop.preset", "heading"),
                                presets(),
                                Nodes.wrapped(Nodes.label(state.value().map(BackpropPanel::hint), "hint")),
                                onlyFor(Preset.SURFACE, Nodes.column(runners(), SampleChooser.of(controller))),
                                onlyFor(Preset.SOFTMAX, softmax())),
                        Nodes.column(Nodes.label("backprop.inputs", "heading"), new InputSliders(state)),
                        Nodes.column(
                                Nodes.label("backprop.expression", "heading"),
                                Nodes.named(
                                        "expression", new FormulaField(Backprop.EXPRESSION.label(), expression, true)),
                                Controls.of(folding, Backprop.FOLDED)));
    }

    private static String hint(Backprop state) {
        boolean sampled =
                state.preset() == Preset.SURFACE && state.get(Backprop.INPUTS).containsKey("u");
        return Text.of(sampled ? "backprop.oneSample" : "backprop.preset." + Choice.keyOf(state.preset()) + ".hint");
    }

    private Node presets() {
        GridPane grid = Nodes.styled(new GridPane(), "backprop-presets");
        Bound<Preset> chosen =
                new Bound<>(state.value().map(Backprop::preset), preset -> controller.choose(preset, surfaces));
        int place = 0;
        for (Preset preset : Preset.values()) {
            ToggleButton button = new ToggleButton(Controls.optionLabel(Backprop.PRESET, preset));
            GridPane.setHgrow(button, Priority.ALWAYS);
            grid.add(
                    Nodes.named("preset-" + Choice.keyOf(preset), Controls.option(button, preset, chosen)),
                    place % 2,
                    place++ / 2);
        }
        return grid;
    }

    private Node onlyFor(Preset preset, Node node) {
        return Nodes.onlyIf(state.value().map(now -> now.preset() == preset), node);
    }

    private Node runners() {
        MenuButton menu = Nodes.named("backprop-runner", new MenuButton(Text.of("backprop.atRunner")));
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setOnShowing(_ -> menu.getItems()
                .setAll(surfaces.get().snapshot().runners().stream()
                        .map(Progress::runner)
                        .map(runner -> {
                            MenuItem item = Nodes.item(
                                    runner.name(),
                                    () -> controller.takeSurface(surfaces.get().snapshot(), runner.lane()));
                            item.setMnemonicParsing(false);
                            item.setGraphic(Nodes.marker(runner.lane()));
                            return item;
                        })
                        .toList()));
        return menu;
    }

    private Node softmax() {
        Bound<Settings> settings = controller.settings();
        return Nodes.column(
                Controls.labelled(
                        Backprop.TARGET,
                        Controls.segmented(List.of(1, 2, 3), String::valueOf, Bound.of(settings, Backprop.TARGET))),
                Controls.of(settings, Backprop.ADD_THOUSAND),
                Controls.of(settings, Backprop.FORM));
    }
}
