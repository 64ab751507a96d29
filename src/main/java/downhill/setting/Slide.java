package downhill.setting;

import downhill.text.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** How a slider's position, from 0 to 1, maps to a value from {@code low} to {@code high}. */
public record Slide(double low, double high, Scale scale) {
    public enum Scale {
        LINEAR,
        LOG,
        /** Even steps for 0.9, 0.99 and 0.999. */
        NINES
    }

    public static Slide linear(double low, double high) {
        return new Slide(low, high, Scale.LINEAR);
    }

    public static Slide log(double low, double high) {
        return new Slide(low, high, Scale.LOG);
    }

    /** Five decades, most of them below the typical value. */
    public static Slide around(double typical) {
        double decade = Math.pow(10, Math.rint(Math.log10(Math.max(typical, 1e-300))));
        return log(decade / 1000, decade * 100);
    }

    public static Slide nines(double low, double high) {
        return new Slide(low, high, Scale.NINES);
    }

    public double position(double value) {
        double position = (stretched(value) - stretched(low)) / (stretched(high) - stretched(low));
        return Math.clamp(position, 0, 1);
    }

    /** The value at a position, rounded to what a person would have typed. */
    public double value(double position) {
        double stretched = stretched(low) + position * (stretched(high) - stretched(low));
        return switch (scale) {
            case LINEAR -> {
                int decimals = (int) Math.ceil(2 - Math.log10(high - low));
                yield BigDecimal.valueOf(stretched)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .doubleValue();
            }
            case LOG -> Numbers.rounded(Math.exp(stretched), 2);
            case NINES -> Numbers.rounded(1 - Numbers.rounded(Math.exp(-stretched), 2), 9);
        };
    }

    private double stretched(double value) {
        return switch (scale) {
            case LINEAR -> value;
            case LOG -> Math.log(value);
            case NINES -> -Math.log1p(-value);
        };
    }
}
