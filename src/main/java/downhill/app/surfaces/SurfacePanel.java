package downhill.app.surfaces;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.Disclosure;
import downhill.app.view.FigureView;
import downhill.app.view.FormulaField;
import downhill.app.view.Nodes;
import downhill.app.view.SeedField;
import downhill.app.view.TypedField;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.figure.surface.SurfaceThumbnail;
import downhill.setting.Real;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;

/** Picks the surface and sets its start, noise and formula. */
final class SurfacePanel extends VBox {
    private final RaceController controller;
    private final Bound<Surface> surface;

    SurfacePanel(RaceController controller) {
        this.controller = controller;
        surface = controller.problem(Surface.class);
        getStyleClass().add("column");
        Bound<Settings> settings = surface.part(Surface::settings, (unused, changed) -> new Surface(changed));
        Bound<Position> start = Bound.of(settings, Surface.START);
        Disclosure formula = new Disclosure(Surface.FORMULA.id(), new SimpleStringProperty(""), this::formula);
        getChildren()
                .addAll(
                        Nodes.label("surface.heading", "heading"),
                        picker(formula),
                        new VBox(
                                new Disclosure(
                                        Surface.START.id(),
                                        start.value().map(at -> Numbers.brief(at.x()) + ", " + Numbers.brief(at.y())),
                                        () -> start(start)),
                                new Disclosure(
                                        Surface.NOISE.id(),
                                        Bound.of(settings, Surface.NOISE)
                                                .value()
                                                .map(noise ->
                                                        noise == 0 ? Text.of("window.off") : Numbers.brief(noise)),
                                        () -> Nodes.column(
                                                Controls.of(settings, Surface.NOISE), SeedField.of(controller))),
                                formula));
    }

    private Node picker(Disclosure formula) {
        MenuButton picker = Nodes.named("surface-picker", Nodes.styled(new MenuButton(), "picker"));
        picker.setAccessibleText(Text.of("surface.heading"));
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setGraphic(entry(surface.value()));
        picker.setOnShowing(event -> {
            if (!picker.getItems().isEmpty()) return;
            for (String name : BuiltInSurfaces.NAMES.options()) {
                Experiment scene = BuiltInSurfaces.scene(name);
                MenuItem item = Nodes.item("", () -> controller.open(scene, Settings.NONE));
                item.setId("surface-" + name);
                item.setGraphic(entry(new SimpleObjectProperty<>((Surface) scene.problem())));
                picker.getItems().add(item);
            }
            picker.getItems().addAll(new SeparatorMenuItem(), Nodes.item(Text.of("surface.typeOne"), formula::open));
        });
        return picker;
    }

    private static Node entry(ObservableValue<Surface> surface) {
        ObservableValue<String> key = surface.map(now -> now.settings().has(Surface.NAME)
                ? "surface.name." + now.settings().get(Surface.NAME)
                : "surface.typed");
        return Nodes.styled(
                Nodes.row(
                        new FigureView(surface.map(now -> new SurfaceThumbnail(now.landscape(), now.view())))
                                .sized(48, 48),
                        new VBox(
                                Nodes.label(key.map(Text::of), "heading"),
                                Nodes.wrapped(Nodes.label(key.map(name -> Text.of(name + ".teaches")), "hint")))),
                "surface-entry");
    }

    private static Node start(Bound<Position> start) {
        return Nodes.column(
                Nodes.row(
                        new Label("x"),
                        coordinate("x", start.part(Position::x, (at, x) -> new Position(x, at.y()))),
                        new Label("y"),
                        coordinate("y", start.part(Position::y, (at, y) -> new Position(at.x(), y)))),
                Nodes.wrapped(Nodes.label("surface.start.help", "hint")));
    }

    private static Node coordinate(String axis, Bound<Double> value) {
        return Nodes.named(
                "start-" + axis,
                new TypedField<>(
                        axis, value, number -> Numbers.brief(number, 4), text -> Real.ANY.read(Numbers.parse(text))));
    }

    /** Once its formula is changed, it is no longer the built-in surface. */
    private Node formula() {
        return new FormulaField(
                Surface.FORMULA.label(),
                Surface.VARIABLES,
                surface.part(
                        now -> now.settings().get(Surface.FORMULA),
                        (now, typed) ->
                                new Surface(now.settings().without(Surface.NAME).with(Surface.FORMULA, typed))));
    }
}
