package downhill.figure;

import downhill.surface.Position;
import downhill.surface.Region;

/** Maps a region of values onto a box, with y upward. */
public record Plot(Box box, Region region) {
    /** A runaway value is held this far off, where a line to it still looks right and can still be drawn. */
    private static final double FAR = 1e6;

    public double x(double value) {
        return Math.clamp(box.x() + region.x().share(value) * box.width(), -FAR, FAR);
    }

    public double y(double value) {
        return Math.clamp(box.bottom() - region.y().share(value) * box.height(), -FAR, FAR);
    }

    public Position valueAt(double x, double y) {
        return new Position(
                region.x().at((x - box.x()) / box.width()), region.y().at((box.bottom() - y) / box.height()));
    }

    /** A short axis sets its ticks closer, since a single number gives no scale. */
    public static double tickCount(double length, double spacing) {
        return Math.max(length / spacing, Math.min(5, 2.4 * length / spacing));
    }

    /** Ticks and their numbers below the box. */
    public void drawXAxis(Drawing drawing) {
        for (Tick tick : Tick.across(region.x(), tickCount(box.width(), 80))) {
            double x = Math.min(x(tick.value()), box.right() - 1);
            drawing.rule(x, box.bottom(), x, box.bottom() + 5, drawing.theme().muted());
            drawing.text(
                    tick.label(),
                    x,
                    box.bottom() + 16,
                    Type.HINT,
                    drawing.theme().muted(),
                    Align.CENTER);
        }
    }

    /** Ticks and their numbers left of the box. */
    public void drawYAxis(Drawing drawing) {
        for (Tick tick : Tick.across(region.y(), tickCount(box.height(), 60))) {
            double y = Math.min(y(tick.value()), box.bottom() - 1);
            drawing.rule(box.x() - 5, y, box.x(), y, drawing.theme().muted());
            drawing.text(
                    tick.label(), box.x() - 9, y, Type.HINT, drawing.theme().muted(), Align.RIGHT);
        }
    }
}
