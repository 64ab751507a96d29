package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.figure.Typeset;
import downhill.optimizer.Hessian;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;

/** The Hessian's eigenvalues where the selected runner stands, and the shape of ground that they mean. */
public record CurvatureFigure(Moment moment) implements Figure {
    public static final double HEIGHT = 96;

    @Override
    public void draw(Drawing drawing, Box box) {
        moment.selected().ifPresent(runner -> {
            Theme theme = drawing.theme();
            Surface surface = SurfaceView.of(moment).surface();
            List<Hessian.Axis> axes = surface.landscape()
                    .around(runner.now().position())
                    .hessian()
                    .axes();
            double least = axes.get(0).curvature(), greatest = axes.get(1).curvature();
            double size = Math.max(-least, greatest);
            for (int i = 0; i < 2; i++) {
                double value = i == 0 ? greatest : least, y = box.y() + 12 + 26 * i;
                Box track = new Box(box.x() + 32, y - 5, box.width() - 100, 10);
                double reach = size > 0 ? value / size * track.width() / 2 : 0;
                new Typeset("\\lambda_" + (i + 1), 16).draw(drawing, box.x(), y, theme.text(), Align.LEFT);
                drawing.fill(track.rounded(2), theme.grid());
                drawing.fill(
                        new Box(track.centerX() + Math.min(0, reach), track.y(), Math.abs(reach), 10).shape(),
                        value < 0 ? theme.negative() : theme.pick(0x5F7C99, 0x86A2B8));
                drawing.rule(track.centerX(), y - 9, track.centerX(), y + 9, theme.muted());
                drawing.text(
                        (value > 0 ? "+" : "") + Numbers.reading(value, 2),
                        box.right(),
                        y,
                        Type.LABEL,
                        theme.text(),
                        Align.RIGHT);
            }
            String shape = "terrain.shape." + shape(least, greatest, 1e-9 * size);
            drawing.text(Text.of(shape), box.x(), box.y() + 66, Type.LABEL, theme.text(), Align.LEFT);
            drawing.text(
                    Type.HINT.fitted(Text.of(shape + ".means"), box.width()),
                    box.x(),
                    box.y() + 86,
                    Type.HINT,
                    theme.muted(),
                    Align.LEFT);
        });
    }

    private static String shape(double least, double greatest, double zero) {
        if (Double.isNaN(least + greatest)) return "undefined";
        if (least > zero) return "bowl";
        if (greatest < -zero) return "dome";
        if (least < -zero) return greatest > zero ? "saddle" : "ridge";
        return greatest > zero ? "trough" : "flat";
    }
}
