package downhill.figure;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;

/** The app's icon: a ball rolling into a valley. */
public record Logo() implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        Theme theme = drawing.theme();
        Box box = bounds.square();
        double unit = box.width() / 28;
        Path2D valley = new Path2D.Double();
        valley.moveTo(5.5, 8);
        valley.curveTo(9.5, 10, 9, 21.5, 15.5, 21.5);
        valley.curveTo(20, 21.5, 20.5, 17, 23, 15.5);
        valley.transform(new AffineTransform(unit, 0, 0, unit, box.x(), box.y()));
        drawing.fill(box.rounded(7 * unit), theme.text());
        drawing.stroke(valley, theme.stage(), 2.2 * unit);
        drawing.fill(Marker.circle(box.x() + 15.6 * unit, box.y() + 14.6 * unit, 3.4 * unit), new Color(0xF29D0C));
    }
}
