package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Marker;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.surface.Taylor;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.geom.Point2D;
import java.util.List;

/** The loss and the gradient under the mouse, with the same spot marked in every linked view. */
final class Reading {
    private Reading() {}

    static void draw(Drawing drawing, Point2D pointer, List<Projection> projections, Ground ground) {
        for (Projection under : projections) {
            under.pick(pointer.getX(), pointer.getY()).ifPresent(at -> {
                for (Projection each : projections) {
                    if (each.region().contains(at))
                        drawing.stroke(
                                Marker.circle(each.x(at), each.y(at), 4),
                                drawing.theme().text(),
                                1.5);
                }
                drawCard(
                        drawing,
                        pointer,
                        under.box(),
                        ground.relief().around(at),
                        ground.view().axes());
            });
        }
    }

    private static void drawCard(Drawing drawing, Point2D pointer, Box room, Taylor here, List<String> axes) {
        Theme theme = drawing.theme();
        List<String> lines = List.of(
                Double.isNaN(here.loss())
                        ? Text.of("terrain.reading.undefined")
                        : Text.of("terrain.reading.loss", Numbers.brief(here.loss(), 4)),
                Text.of("terrain.reading.gradient", Numbers.brief(here.slopeX()), Numbers.brief(here.slopeY())),
                Text.of(
                        "terrain.reading.at",
                        axes.get(0),
                        Numbers.brief(here.at().x()),
                        axes.get(1),
                        Numbers.brief(here.at().y())));
        double
                width =
                        Math.max(
                                150,
                                lines.stream()
                                                .mapToDouble(Type.LABEL::width)
                                                .max()
                                                .orElseThrow()
                                        + 12),
                height = 68;
        double x = pointer.getX() + 16 + width > room.right() + 24 ? pointer.getX() - 16 - width : pointer.getX() + 16;
        Box card = new Box(Math.max(0, x), Math.min(pointer.getY() + 14, room.bottom() - height), width, height);
        drawing.fill(card.rounded(6), theme.stage());
        drawing.stroke(card.rounded(6), theme.border(), 1);
        for (int i = 0; i < lines.size(); i++) {
            drawing.text(
                    lines.get(i),
                    card.x() + 10,
                    card.y() + 15 + 19 * i,
                    i == 0 ? Type.LABEL : Type.HINT,
                    i < 2 ? theme.text() : theme.muted(),
                    Align.LEFT);
        }
    }
}
