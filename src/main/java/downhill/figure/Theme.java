package downhill.figure;

import java.awt.Color;
import java.util.Locale;

/** Every colour, for figures and for the window's stylesheet alike. */
public enum Theme {
    LIGHT,
    DARK,
    /** Light, with more contrast for a washed-out screen. */
    PROJECTOR;

    /** After this many runners the colours repeat, under other markers. */
    public static final int LANES = 9;

    // Each row is on light, as text on light, and on dark.
    private static final int[][] RUNNERS = {
        {0xD55E00, 0xB34D00, 0xFF7A33},
        {0xE69F00, 0x8F6200, 0xFFC43D},
        {0x009E73, 0x007556, 0x2FCB9B},
        {0x0072B2, 0x0066A0, 0x4FB0F5},
        {0xCC79A7, 0xA3467A, 0xF09BCB},
        {0x3B434C, 0x3B434C, 0xD5DCE3},
        {0xB01735, 0xB01735, 0xFF6B81},
        {0x76961A, 0x546D0C, 0xB5DB4A},
        {0x1FB0C9, 0x08717F, 0x6FE3F0}
    };

    private static final Ramp LIGHT_TERRAIN = Ramp.of(0x5F7C99, 0x86A2B8, 0xB0C5D0, 0xD8E1E1, 0xF5F3EC);
    private static final Ramp DARK_TERRAIN = Ramp.of(0x101A28, 0x1C2C3F, 0x2C4055, 0x42566A, 0x5E6F7E);
    private static final Ramp LIGHT_DECISION = Ramp.of(0xEBD9B4, 0xF5ECDA, 0xFFFFFF, 0xE4E3FB, 0xC9C7F7);
    private static final Ramp DARK_DECISION = Ramp.of(0x54493B, 0x383430, 0x161B22, 0x262A4A, 0x353870);

    public boolean isDark() {
        return this == DARK;
    }

    public Color stage() {
        return pick(0xFFFFFF, 0x0D1117);
    }

    public Color panel() {
        return pick(0xF6F8FA, 0x161B22);
    }

    public Color border() {
        return pick(this == PROJECTOR ? 0xAFB8C1 : 0xD0D7DE, 0x30363D);
    }

    public Color grid() {
        return pick(this == PROJECTOR ? 0xD0D7DE : 0xE7EBEF, 0x21262D);
    }

    public Color text() {
        return pick(0x1F2328, 0xE6EDF3);
    }

    public Color muted() {
        return pick(this == PROJECTOR ? 0x424A53 : 0x57606A, 0x9DA7B3);
    }

    /** Only for Play, selection, the playhead and lesson controls. */
    public Color accent() {
        return pick(0x0969DA, 0x1F6FEB);
    }

    public Color selection() {
        return pick(0xDDF4FF, 0x14233B);
    }

    public Color isoline() {
        return faded(Color.WHITE, isDark() ? 0.22 : 0.7);
    }

    /** Class A, and negative numbers. */
    public Color negative() {
        return pick(0x8A6A2F, 0xF2D7A0);
    }

    /** Class B, and positive numbers. */
    public Color positive() {
        return pick(0x5B54D6, 0xA5A2FF);
    }

    /** Lane −1 is nobody's, as when no runner is racing, and has the colour of text. */
    public Color runner(int lane) {
        return lane < 0 ? text() : pick(RUNNERS[lane % LANES][0], RUNNERS[lane % LANES][2]);
    }

    public Color runnerText(int lane) {
        return lane < 0 ? text() : pick(RUNNERS[lane % LANES][1], RUNNERS[lane % LANES][2]);
    }

    /** From low to high. */
    public Ramp terrain() {
        return isDark() ? DARK_TERRAIN : LIGHT_TERRAIN;
    }

    /** From class A to class B. */
    public Ramp decision() {
        return isDark() ? DARK_DECISION : LIGHT_DECISION;
    }

    public Color pick(int light, int dark) {
        return new Color(isDark() ? dark : light);
    }

    public static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }

    public static String hex(Color color) {
        return String.format(Locale.ROOT, "#%06X", color.getRGB() & 0xFFFFFF);
    }
}
