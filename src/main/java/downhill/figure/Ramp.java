package downhill.figure;

/** Colours that blend evenly into each other from position 0 to position 1, as opaque pixels. */
public final class Ramp {
    private static final int SHADES = 256;

    private final int[] shades = new int[SHADES];

    private Ramp(int[] stops) {
        for (int i = 0; i < SHADES; i++) {
            double place = i / (SHADES - 1.0) * (stops.length - 1);
            int stop = Math.min((int) place, stops.length - 2);
            shades[i] = mix(stops[stop], stops[stop + 1], place - stop);
        }
    }

    public static Ramp of(int... stops) {
        return new Ramp(stops);
    }

    public int pixel(double position) {
        return shades[Math.clamp((int) (position * SHADES), 0, SHADES - 1)];
    }

    /** The opaque pixel that is a share of the way from one to another. */
    public static int mix(int from, int to, double share) {
        return 0xFF000000 | Raster.mixed(from, to, (int) (share * 256));
    }
}
