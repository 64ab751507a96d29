package downhill.data;

import downhill.setting.Kind;
import downhill.setting.ListOf;
import downhill.setting.Mapped;
import downhill.setting.Real;
import downhill.text.InputException;
import java.util.List;

/** The numbers from {@code low} to {@code high}. */
public record Interval(double low, double high) {
    static final Kind<Interval> KIND = new Mapped<>(
            new ListOf<>(Real.between(-1e12, 1e12, Real.ANY.slide()), 2, 2),
            ends -> {
                if (ends.get(0) >= ends.get(1)) throw new InputException("data.backwards");
                return new Interval(ends.get(0), ends.get(1));
            },
            interval -> List.of(interval.low, interval.high));

    public double width() {
        return high - low;
    }

    /** The number that lies this share of the way along. */
    public double at(double share) {
        return low + share * width();
    }

    public double shareOf(double value) {
        return (value - low) / width();
    }

    public Interval including(double value) {
        return new Interval(Math.min(low, value), Math.max(high, value));
    }

    /** With this share of its width added at each end; around a single number, with some room. */
    public Interval padded(double share) {
        double room = width() > 0 ? share * width() : Math.max(1, Math.abs(low) / 2);
        return new Interval(low - room, high + room);
    }
}
