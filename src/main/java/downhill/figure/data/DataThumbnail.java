package downhill.figure.data;

import downhill.data.DataSource;
import downhill.data.Task;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.setting.Settings;

/** A data set in a few dozen pixels. */
public record DataThumbnail(DataSource source) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        if (DataView.hasPad(source)) {
            DigitPad.drawPixels(
                    drawing,
                    bounds.inset(3),
                    DigitPad.pixelsOf(source.dataset(0), source.dataset(0).train(), 2));
            return;
        }
        InputPlane plane = InputPlane.of(source, 0, Settings.NONE);
        int rows = plane.data().train().rows();
        double radius = rows < 10
                ? 1.99
                : plane.data().task() == Task.REGRESSION && !plane.isLine() ? 1.9 : rows < 100 ? 1.2 : 0.9;
        new DataPoints(plane, radius, false).draw(drawing, bounds.inset(2));
    }
}
