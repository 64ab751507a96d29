package downhill.setting;

import java.util.List;

/** A stretch of an axis. */
public record Span(double low, double high) {
    public static final Kind<Span> KIND = kind(Real.ANY);

    public static Kind<Span> kind(Real ends) {
        return new Mapped<>(new ListOf<>(ends, 2, 2), Span::read, span -> List.of(span.low, span.high));
    }

    private static Span read(List<Double> ends) {
        if (ends.get(0) >= ends.get(1)) throw Kind.expected(ends, "input.span");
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

    public Span including(double value) {
        return new Span(Math.min(low, value), Math.max(high, value));
    }

    /** With this share of its length added at each end; around a single number, with some room. */
    public Span padded(double share) {
        double room = length() > 0 ? share * length() : Math.max(1, Math.abs(low) / 2);
        return new Span(low - room, high + room);
    }
}
