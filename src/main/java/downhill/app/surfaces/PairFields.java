package downhill.app.surfaces;

import downhill.app.model.Bound;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.setting.Real;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import javafx.scene.Node;

/** Two numbers that are typed side by side, such as a point's coordinates. */
final class PairFields {
    private PairFields() {}

    static Node labelled(String key, Bound<Position> pair) {
        String id = key.substring(key.lastIndexOf('.') + 1);
        return Nodes.row(
                Nodes.wrapped(Nodes.label(key)),
                Nodes.spacer(),
                Nodes.named(
                        id + "-x",
                        field(
                                Text.of("surface.first", Text.of(key)),
                                pair.part(Position::x, (at, x) -> new Position(x, at.y())))),
                Nodes.named(
                        id + "-y",
                        field(
                                Text.of("surface.second", Text.of(key)),
                                pair.part(Position::y, (at, y) -> new Position(at.x(), y)))));
    }

    /** Refuses ends that are the wrong way round. */
    static Node span(String key, Bound<Span> span) {
        return labelled(
                key,
                span.part(
                        now -> new Position(now.low(), now.high()),
                        (_, ends) -> Span.KIND.read(List.of(ends.x(), ends.y()))));
    }

    private static Node field(String description, Bound<Double> value) {
        return new TypedField<>(
                description, value, number -> Numbers.brief(number, 4), text -> Real.ANY.read(Numbers.parse(text)));
    }
}
