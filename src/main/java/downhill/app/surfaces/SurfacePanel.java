package downhill.app.surfaces;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Disclosure;
import downhill.app.view.FormulaField;
import downhill.app.view.Nodes;
import downhill.app.view.SeedField;
import downhill.app.view.TypedField;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Picks the surface and sets whatever it has to set. */
final class SurfacePanel extends VBox {
    private final SurfaceController controller;
    private final Bound<Settings> settings;

    SurfacePanel(SurfaceController controller) {
        this.controller = controller;
        settings = controller.surface.part(Surface::settings, (_, changed) -> new Surface(changed));
        getStyleClass().add("column");
        Bound<Position> start = Bound.of(settings, Surface.START);
        Disclosure formula = new Disclosure(Surface.FORMULA.id(), new SimpleStringProperty(""), this::formula);
        Bound<Boolean> standardized =
                new Bound<>(Bound.of(settings, Surface.STANDARDIZE).value(), controller::standardize);
        getChildren()
                .addAll(
                        Nodes.label("surface.heading", "heading"),
                        new SurfacePicker(controller, () -> {
                            controller.type(
                                    controller.surface.get().model().hasSamples()
                                            ? Surface.FORMULA.fallback()
                                            : controller.surface.get().formula());
                            formula.open();
                        }),
                        ifItHas(Surface.CONDITION, () -> Controls.of(settings, Surface.CONDITION)),
                        ifItHas(Surface.ROTATION, () -> Controls.of(settings, Surface.ROTATION)),
                        ifItHas(Surface.SHIFT, () -> Controls.of(settings, Surface.SHIFT)),
                        ifItHas(
                                Surface.STANDARDIZE,
                                () -> Controls.labelled(
                                        Surface.STANDARDIZE,
                                        Controls.toggle(Surface.STANDARDIZE.label(), standardized))),
                        new VBox(
                                new Disclosure(
                                        Surface.START.id(),
                                        start.value().map(at -> Numbers.brief(at.x()) + ", " + Numbers.brief(at.y())),
                                        () -> Nodes.column(
                                                PairFields.labelled(Surface.START.id(), start),
                                                Nodes.wrapped(Nodes.label("surface.start.help", "hint")))),
                                new Disclosure(
                                        Surface.NOISE.id(),
                                        Bound.of(settings, Surface.NOISE)
                                                .value()
                                                .map(noise ->
                                                        noise == 0 ? Text.of("window.off") : Numbers.brief(noise)),
                                        () -> Nodes.column(
                                                Controls.of(settings, Surface.NOISE), SeedField.of(controller.race))),
                                ifItHas(
                                        Surface.STANDARDIZE,
                                        () -> new Disclosure(
                                                Surface.SAMPLES.id(),
                                                Bound.of(settings, Surface.SAMPLES)
                                                        .value()
                                                        .map(all -> Numbers.count(all.size())),
                                                this::samples)),
                                ifItHas(Surface.FORMULA, () -> formula)));
    }

    private Node ifItHas(Setting<?> setting, Supplier<Node> control) {
        return Nodes.onDemand(
                controller.surface.value().map(now -> now.model().settings().contains(setting)), control);
    }

    private Node formula() {
        return Nodes.column(
                new FormulaField(
                        Surface.FORMULA.label(),
                        Surface.VARIABLES,
                        new Bound<>(Bound.of(settings, Surface.FORMULA).value(), controller::type)),
                PairFields.span(Surface.X.id(), Bound.of(settings, Surface.X)),
                PairFields.span(Surface.Y.id(), Bound.of(settings, Surface.Y)));
    }

    /** The way to move a sample without a mouse. */
    private Node samples() {
        ObjectProperty<Integer> number = new SimpleObjectProperty<>(1);
        ObservableValue<List<Position>> samples =
                Bound.of(settings, Surface.SAMPLES).value();
        IntSupplier index = () -> Math.min(number.get(), samples.getValue().size()) - 1;
        ObservableValue<Position> sample = Bindings.createObjectBinding(
                () -> samples.getValue().isEmpty()
                        ? new Position(0, 0)
                        : samples.getValue().get(index.getAsInt()),
                number,
                samples);
        TypedField<Integer> chooser = new TypedField<>(
                Text.of("surface.sampleNumber"),
                Bound.to(number),
                Object::toString,
                text -> new Whole(1, samples.getValue().size()).read(Numbers.parseCount(text)));
        return Nodes.column(
                Nodes.row(Nodes.label("surface.sampleNumber"), Nodes.spacer(), chooser),
                PairFields.labelled(
                        "surface.sample", new Bound<>(sample, moved -> controller.moveSample(index.getAsInt(), moved))),
                Nodes.wrapped(Nodes.label("surface.samples.help", "hint")));
    }
}
