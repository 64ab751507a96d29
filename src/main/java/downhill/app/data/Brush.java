package downhill.app.data;

import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Task;
import downhill.figure.Plot;
import downhill.figure.data.DecisionMap;
import downhill.figure.data.InputPlane;
import downhill.surface.Position;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Adds training points where the user clicks or drags on the map, or types them. */
final class Brush {
    /** Pixels between the points of a drag, and the eraser's reach. */
    private static final double SPACING = 14;

    private final DataController data;
    private final FigureView map;
    private final ObservableValue<Optional<InputPlane>> plane;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final Property<Integer> colour = new SimpleObjectProperty<>(0);
    private Point2D last = Point2D.ZERO;

    Brush(DataController data, FigureView map, ObservableValue<Optional<InputPlane>> anyPlane) {
        this.data = data;
        this.map = map;
        // A point needs a value for every input, so the picture must show them all.
        plane = anyPlane.map(now -> now.filter(shown -> shown.means().size() <= 2
                && shown.data().measured().size() == shown.means().size()));
        data.source()
                .value()
                .map(DataSource::builtIn)
                .subscribe(name -> on.set(name.equals(Optional.of(BuiltInData.PAINTED))));
        map.cursorProperty().bind(isActive().map(active -> active ? Cursor.CROSSHAIR : Cursor.DEFAULT));
        map.addEventHandler(MouseEvent.MOUSE_PRESSED, this::touch);
        map.addEventHandler(MouseEvent.MOUSE_DRAGGED, drag -> {
            if (last.distance(drag.getX(), drag.getY()) >= SPACING) touch(drag);
        });
    }

    private ObservableValue<Boolean> isActive() {
        return on.flatMap(wanted -> plane.map(now -> wanted && now.isPresent()));
    }

    Node toggle() {
        ToggleButton button = Nodes.named(
                "fit-paint",
                Nodes.styled(new ToggleButton(Text.of("fit.paint"), new FontIcon(Feather.EDIT_2)), "tool"));
        button.setTooltip(new Tooltip(Text.of("fit.paint.help")));
        button.selectedProperty().bindBidirectional(on);
        return Nodes.onlyIf(plane.map(Optional::isPresent), Nodes.unsqueezed(button));
    }

    Node tools() {
        HBox colours = Nodes.row();
        plane.map(now -> now.map(Brush::colours).orElse(List.of())).subscribe(names -> {
            colour.setValue(0);
            List<Integer> indices = IntStream.range(0, names.size()).boxed().toList();
            Bound<Integer> bound = Bound.to(colour);
            Function<Integer, String> name = index -> index < names.size() ? names.get(index) : "";
            boolean brief = String.join("", names).length() <= 7 && names.size() <= 4;
            colours.getChildren().clear();
            if (!names.isEmpty())
                colours.getChildren()
                        .add(
                                brief
                                        ? Controls.segmented(indices, name, bound)
                                        : Controls.dropDown(indices, name, bound));
        });
        colours.setAccessibleText(Text.of("fit.brush"));
        TypedField<String> typed = new TypedField<>(
                Text.of("fit.typedPoint"), new Bound<>(new SimpleObjectProperty<>(""), _ -> {}), text -> text, text -> {
                    List<Double> at = DataSettings.pair(text, "fit.typedPoint.wanted");
                    plane.getValue().ifPresent(shown -> add(shown, new Position(at.get(0), at.get(1))));
                    return "";
                });
        typed.setPromptText(Text.of("fit.typedPoint"));
        Button clear = Nodes.iconButton("fit.clearPoints", Feather.TRASH_2, () -> data.erase(_ -> true));
        return Nodes.onlyIf(
                isActive(),
                Nodes.styled(
                        Nodes.row(colours, Nodes.spacer(), Nodes.named("fit-typed-point", typed), clear), "tools"));
    }

    private static List<String> colours(InputPlane plane) {
        if (plane.data().task() == Task.CLASSIFICATION) return plane.data().classNames();
        return plane.isLine() ? List.of() : List.of(Text.of("fit.brush.low"), Text.of("fit.brush.high"));
    }

    private void touch(MouseEvent event) {
        last = new Point2D(event.getX(), event.getY());
        plane.getValue().filter(_ -> on.get()).ifPresent(shown -> {
            Plot plot = ((DecisionMap) map.figure()).plot(shown, map.bounds());
            if (event.getButton() == MouseButton.SECONDARY) {
                boolean onlyAcross = shown.isLine() && shown.data().task() == Task.CLASSIFICATION;
                data.erase(point -> last.distance(
                                plot.x(point.get(shown.across())),
                                onlyAcross ? last.getY() : plot.y(point.get(shown.isLine() ? 1 : shown.up())))
                        < SPACING);
            } else if (event.getButton() == MouseButton.PRIMARY && plot.box().contains(event.getX(), event.getY())) {
                Position at = plot.valueAt(event.getX(), event.getY());
                add(shown, new Position(Numbers.rounded(at.x(), 6), Numbers.rounded(at.y(), 6)));
            }
        });
    }

    private void add(InputPlane shown, Position at) {
        Dataset rows = shown.data();
        int chosen = colour.getValue();
        double target = rows.task() == Task.CLASSIFICATION
                ? chosen
                : shown.isLine() ? at.y() : Numbers.rounded(rows.targetExtent().at(0.1 + 0.8 * chosen), 3);
        data.paint(
                shown.isLine()
                        ? List.of(at.x(), target)
                        : shown.across() == 0 ? List.of(at.x(), at.y(), target) : List.of(at.y(), at.x(), target));
    }
}
