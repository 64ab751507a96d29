package downhill.surface;

import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Mapped;
import downhill.setting.Real;
import java.util.List;

/** A stretch of an axis. */
public record Span(double low, double high) {
    public static final Kind<Span> KIND =
            new Mapped<>(new ListOf<>(Real.ANY, 2, 2), Span::read, span -> List.of(span.low, span.high));

    private static Span read(List<Double> ends) {
        if (ends.get(0) >= ends.get(1)) throw Kind.expected(ends, "surface.span");
        return new Span(ends.get(0), ends.get(1));
    }

    public double length() {
        return high - low;
    }

    /** The value at a share of the way from low to high. */
    public double at(double share) {
        return low + share * length();
    }

    public double share(double value) {
        return (value - low) / length();
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    public Span shifted(double distance) {
        return new Span(low + distance, high + distance);
    }

    /** Stretched by a factor, with {@code fixed} staying where it is. */
    public Span scaled(double factor, double fixed) {
        return new Span(fixed + (low - fixed) * factor, fixed + (high - fixed) * factor);
    }
}
