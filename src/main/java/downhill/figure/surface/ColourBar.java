package downhill.figure.surface;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The key to a map's bands. */
record ColourBar(Bands bands) implements Figure {
    @Override
    public void draw(Drawing drawing, Box bounds) {
        Theme theme = drawing.theme();
        String title = Text.of("figure.measure.loss");
        Box bar = new Box(bounds.x(), bounds.y(), bounds.width(), 12).inset(0, 0, 0, Type.LABEL.width(title) + 12);
        drawing.text(title, bounds.x(), bar.centerY(), Type.LABEL, theme.text(), Align.LEFT);
        for (int band = 0; band < Bands.COUNT; band++) {
            drawing.fill(
                    bar.inset(0, 0, 0, bar.width() * band / Bands.COUNT).shape(), new Color(Bands.pixel(band, theme)));
        }
        drawing.stroke(bar.rounded(2), theme.border(), 1);
        double free = bar.x() - 24;
        for (double value : values()) {
            String label = Numbers.brief(value, 12);
            double x = bar.x() + bar.width() * bands.share(value);
            double half = Type.HINT.width(label) / 2;
            if (x - half > free && x + half < bounds.right() + 12) {
                drawing.rule(x, bar.bottom(), x, bar.bottom() + 4, theme.muted());
                drawing.text(label, x, bar.bottom() + 13, Type.HINT, theme.muted(), Align.CENTER);
                free = x + half + 24;
            }
        }
    }

    /** A round value in each band. Those that take many digits are left out, unless most do. */
    private double[] values() {
        double[] all = IntStream.range(0, Bands.COUNT)
                .mapToDouble(level -> roundest(bands.level(level), bands.level(level + 1)))
                .toArray();
        double[] plain = Arrays.stream(all)
                .filter(value -> Math.abs(Numbers.rounded(value, 2) - value) <= 1e-12 * Math.abs(value))
                .toArray();
        return plain.length >= Bands.COUNT / 2 ? plain : all;
    }

    /** The number with the fewest digits from low to high. */
    private static double roundest(double low, double high) {
        double unit = Math.pow(10, Math.ceil(Math.log10(high - low)) + 1);
        while (Math.ceil(low / unit) * unit > high) unit /= 10;
        return Math.ceil(low / unit) * unit;
    }
}
