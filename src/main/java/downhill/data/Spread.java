package downhill.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The mean of some numbers, their population deviation, and the least and greatest. */
public record Spread(double mean, double deviation, double least, double greatest) {

    public static Spread of(double[] values) {
        return ofColumns(values, 1).getFirst();
    }

    /** Of each column of a matrix that lies row by row. It is read in that order, which is many times faster. */
    static List<Spread> ofColumns(double[] values, int width) {
        // Plain sums: a stream's compensated sum gives other bits on other JDKs.
        int count = values.length / width;
        double[] means = new double[width];
        double[] squares = new double[width];
        double[] least = new double[width];
        double[] greatest = new double[width];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        Arrays.fill(greatest, Double.NEGATIVE_INFINITY);
        for (int row = 0; row < values.length; row += width) {
            for (int i = 0; i < width; i++) {
                means[i] += values[row + i];
                least[i] = Math.min(least[i], values[row + i]);
                greatest[i] = Math.max(greatest[i], values[row + i]);
            }
        }
        Arrays.setAll(means, i -> means[i] / count);
        for (int row = 0; row < values.length; row += width) {
            for (int i = 0; i < width; i++) squares[i] += (values[row + i] - means[i]) * (values[row + i] - means[i]);
        }
        return IntStream.range(0, width)
                .mapToObj(i -> least[i] == greatest[i]
                        ? new Spread(least[i], 0, least[i], greatest[i])
                        : new Spread(means[i], Math.sqrt(squares[i] / count), least[i], greatest[i]))
                .toList();
    }
}
