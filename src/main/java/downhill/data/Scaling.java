package downhill.data;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Maps a column's own units to a network's, and back. A deviation of 0 marks a constant column, which becomes 0. */
public record Scaling(String name, double mean, double deviation) {
    static Scaling none(String name) {
        return new Scaling(name, 0, 1);
    }

    static Scaling standardizing(String name, double[] values) {
        DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
        if (all.getMin() == all.getMax()) return new Scaling(name, all.getMin(), 0);
        // Plain sums: a stream's compensated sum gives other bits on other JDKs.
        double mean = Arrays.stream(values).reduce(0, Double::sum) / values.length;
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .reduce(0, Double::sum);
        return new Scaling(name, mean, Math.sqrt(squares / values.length));
    }

    public double scaled(double value) {
        return deviation == 0 ? 0 : (value - mean) / deviation;
    }

    public double unscaled(double value) {
        return value * deviation + mean;
    }
}
