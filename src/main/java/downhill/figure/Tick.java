package downhill.figure;

import downhill.setting.Span;
import downhill.text.Numbers;
import java.util.List;
import java.util.stream.IntStream;

/** A labelled value on an axis. */
public record Tick(double value, String label) {
    /** At most about this many round values, a step of 1, 2 or 5 times a power of ten apart. */
    public static List<Tick> across(Span span, double count) {
        double step = roundUp(span.length() / Math.max(2, count));
        if (!(step > 0) || Double.isInfinite(step)) return List.of();
        double first = Math.ceil(span.low() / step - 1e-9);
        double largest = Math.max(Math.abs(span.low()), Math.abs(span.high()));
        int digits = (int) Math.clamp(Math.ceil(Math.log10(largest / step)) + 1, 1, 15);
        return IntStream.rangeClosed(0, (int) Math.max(2, count))
                .mapToDouble(i -> (first + i) * step)
                .filter(value -> value <= span.high() + step * 1e-9)
                .mapToObj(value -> new Tick(value, Numbers.brief(value, digits)))
                .toList();
    }

    /** The least of 1, 2 and 5 times a power of ten that is not below the value. */
    public static double roundUp(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        double leading = value / power * (1 - 1e-12);
        return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
    }
}
