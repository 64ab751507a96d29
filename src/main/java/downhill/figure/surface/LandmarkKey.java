package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Type;
import java.util.List;
import java.util.TreeSet;

/** The key to the signs of the critical points that are in view. */
record LandmarkKey(List<Role> roles) {
    double width() {
        return roles.stream().distinct().mapToDouble(LandmarkKey::widthOf).sum();
    }

    /** Where room is short the minima give way, since they are the first to be named on the map, and the saddle last. */
    void drawAsRow(Drawing drawing, Box box) {
        TreeSet<Role> listed = new TreeSet<>(roles);
        while (listed.stream().mapToDouble(LandmarkKey::widthOf).sum() > Math.max(0, box.width()) + 0.5) {
            listed.remove(listed.first() == Role.SADDLE ? listed.last() : listed.first());
        }
        double x = box.x();
        for (Role role : listed) {
            drawEntry(drawing, role, x, box.centerY());
            x += widthOf(role);
        }
    }

    /** Up from the bottom left corner, if the terrain leaves that free. */
    void drawAsColumn(Drawing drawing, Box box) {
        if (box.width() < 1.35 * box.height() || box.width() < 560) return;
        double y = box.bottom() + 12;
        for (Role role : new TreeSet<>(roles).descendingSet()) {
            y -= 24;
            drawEntry(drawing, role, box.x(), y);
        }
    }

    private static void drawEntry(Drawing drawing, Role role, double x, double y) {
        role.mark(drawing, x + 8, y, 1);
        drawing.text(role.label(), x + 24, y, Type.BODY, drawing.theme().text(), Align.LEFT);
    }

    private static double widthOf(Role role) {
        return 44 + Type.BODY.width(role.label());
    }
}
