package downhill.figure.surface;

import downhill.figure.Drawing;
import downhill.figure.Marker;
import downhill.setting.Choice;
import downhill.text.Text;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;

/** What a critical point is called, and the sign that marks it. */
enum Role {
    GLOBAL,
    LEAST_SQUARES,
    SHARP,
    FLAT,
    LOCAL,
    SADDLE,
    MAXIMUM,
    DEGENERATE;

    String label() {
        return Text.of("terrain.role." + Choice.keyOf(this));
    }

    void mark(Drawing drawing, double x, double y, double size) {
        Path2D shape = new Path2D.Double();
        double r = 5.5 * size;
        switch (this) {
            case GLOBAL, LEAST_SQUARES -> {
                shape.append(Marker.circle(x, y, 7.5 * size + 0.5), false);
                shape.append(Marker.circle(x, y, 7.5 * size - 3), false);
            }
            case LOCAL, SHARP, FLAT -> shape.append(Marker.circle(x, y, size > 1 ? 13 : r), false);
            case SADDLE -> {
                shape.append(new Line2D.Double(x - r, y - r, x + r, y + r), false);
                shape.append(new Line2D.Double(x - r, y + r, x + r, y - r), false);
            }
            case MAXIMUM -> shape.append(Marker.shape(2, x, y, r), false);
            case DEGENERATE -> shape.append(Marker.shape(1, x, y, size > 1 ? 15 : r), false);
        }
        drawing.fill(shape, drawing.theme().stage());
        drawing.stroke(shape, drawing.theme().stage(), 4.5);
        drawing.stroke(shape, drawing.theme().text(), 1.8);
    }
}
