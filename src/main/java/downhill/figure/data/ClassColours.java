package downhill.figure.data;

import downhill.figure.Marker;
import downhill.figure.Ramp;
import downhill.figure.Theme;
import java.awt.Color;
import java.awt.Shape;

/** The colours of classes and of values. From three classes on, each has a shape as well. */
public final class ClassColours {
    // Each row is on light and on dark. The first two classes have the theme's own colours.
    private static final int[][] FURTHER = {
        {0x0E7C86, 0x7ADBD0}, {0xB83A5E, 0xFF9EB1}, {0x55801C, 0xB9DD8A}, {0x4D5B6B, 0xC3CDD8},
        {0x9B3FB5, 0xE2A6F5}, {0x1B6FB5, 0x8CCBFF}, {0xA8461F, 0xF5AE8C}, {0x7D7A00, 0xE3E36B}
    };
    private static final Ramp LIGHT_VALUES = Ramp.of(0xC9A55F, 0xE8D6AE, 0xFFFFFF, 0xC1BEF4, 0x7F79E0);
    private static final Ramp DARK_VALUES = Ramp.of(0xB8A883, 0x6B6555, 0x1F242D, 0x464985, 0x7473CF);

    private ClassColours() {}

    public static Color of(int label, Theme theme) {
        int turn = label % (FURTHER.length + 2);
        if (turn < 2) return turn == 0 ? theme.negative() : theme.positive();
        return theme.pick(FURTHER[turn - 2][0], FURTHER[turn - 2][1]);
    }

    public static Shape shape(int label, int classes, double x, double y, double radius) {
        return classes <= 2 || radius < 2 ? Marker.circle(x, y, radius) : Marker.shape(label, x, y, radius);
    }

    /** A class's ground on a map, for a lead over the next class from 0, a tie, to 1, certainty. */
    static int ground(int label, double certainty, Theme theme) {
        Ramp ramp = theme.decision();
        if (label < 2) return ramp.pixel(0.5 + (label - 0.5) * certainty);
        return Ramp.mix(ramp.pixel(0.5), of(label, theme).getRGB(), 0.27 * certainty);
    }

    /** From low to high. */
    static Ramp values(Theme theme) {
        return theme.isDark() ? DARK_VALUES : LIGHT_VALUES;
    }
}
