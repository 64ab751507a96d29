package downhill.figure.chart;

import downhill.figure.Tick;
import downhill.setting.Span;
import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A chart's upright axis: logarithmic unless a value is negative. It stops short of values so small or so runaway
 * that they would squash the rest, and says so with ≤ or ≥.
 */
public record ValueAxis(Span span, boolean logarithmic, boolean floored, boolean capped) {
    private static final double MOST_DECADES_DOWN = 6;
    private static final double MOST_GROWTH = 100;

    public static ValueAxis fitting(List<Series> curves) {
        DoubleSummaryStatistics all = finite(curves, Long.MAX_VALUE).summaryStatistics();
        if (all.getCount() == 0) return new ValueAxis(new Span(0, 1), false, false, false);
        double early = finite(curves, 2).map(Math::abs).max().orElse(0);
        boolean runaway = Math.max(all.getMax(), -all.getMin()) > 1e6 * early;
        double limit = Math.min(1e300, early > 0 && runaway ? early * MOST_GROWTH : Double.MAX_VALUE);
        double high = Math.min(all.getMax(), limit);
        if (all.getMin() < 0 || high < 1e-290) {
            double low = Math.max(all.getMin(), -limit);
            double step = Tick.roundUp(Math.max((high - low) / 6, Math.max(Math.abs(high) * 1e-6, 1e-290)));
            Span span = new Span(Math.floor(low / step) * step, (Math.floor(high / step) + 1) * step);
            return new ValueAxis(span, false, low > all.getMin(), high < all.getMax());
        }
        double floor = Math.pow(10, Math.floor(Math.log10(early > 0 ? early : high)) - MOST_DECADES_DOWN);
        double low = Math.max(all.getMin(), floor);
        double bottom = 1 / Tick.roundUp(1 / low);
        Span span = new Span(Math.log10(bottom), Math.log10(Tick.roundUp(Math.max(high, 1.5 * bottom))));
        return new ValueAxis(span, true, low > all.getMin(), high < all.getMax());
    }

    private static DoubleStream finite(List<Series> curves, long firstOfEach) {
        return curves.stream()
                .flatMapToDouble(curve ->
                        Arrays.stream(curve.y()).filter(Double::isFinite).limit(firstOfEach));
    }

    /** Where a value stands within the span. */
    public double place(double value) {
        return Math.max(span.low(), Math.min(span.high(), logarithmic ? Math.log10(Math.max(value, 0)) : value));
    }

    /** About this many ticks, whose values are places. */
    public List<Tick> ticks(double count) {
        List<Tick> ticks = new ArrayList<>(logarithmic ? powersOfTen(count) : Tick.across(span, count));
        if (floored) mark(ticks, span.low(), "≤ ", count);
        if (capped) mark(ticks, span.high(), "≥ ", count);
        return ticks;
    }

    private List<Tick> powersOfTen(double count) {
        int stride = (int) Math.ceil(span.length() / count);
        int[] leading = span.length() * 3 <= count || span.length() < 1.4 ? new int[] {1, 2, 5} : new int[] {1};
        List<Tick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(span.low()); power <= span.high(); power += stride) {
            for (int digit : leading) {
                double place = power + Math.log10(digit);
                if (place > span.low() - 1e-9 && place < span.high() + 1e-9) ticks.add(new Tick(place, label(place)));
            }
        }
        return ticks;
    }

    private void mark(List<Tick> ticks, double end, String sign, double count) {
        ticks.removeIf(tick -> Math.abs(tick.value() - end) < 0.6 * span.length() / count);
        ticks.add(new Tick(end, sign + label(end)));
    }

    private String label(double place) {
        return Numbers.brief(logarithmic ? Math.pow(10, place) : place);
    }
}
