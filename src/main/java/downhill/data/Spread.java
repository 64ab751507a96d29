package downhill.data;

/** The mean of some numbers, their population deviation, and the least and greatest. */
public record Spread(double mean, double deviation, double least, double greatest) {
    public static Spread of(double[] values) {
        return of(values, 0, 1);
    }

    /** Of every {@code stride}-th value from {@code first} on, which is one column of a matrix. */
    static Spread of(double[] values, int first, int stride) {
        // Plain sums: a stream's compensated sum gives other bits on other JDKs.
        int count = values.length / stride;
        double sum = 0;
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int i = first; i < values.length; i += stride) {
            sum += values[i];
            least = Math.min(least, values[i]);
            greatest = Math.max(greatest, values[i]);
        }
        if (least == greatest) return new Spread(least, 0, least, greatest);
        double mean = sum / count;
        double squares = 0;
        for (int i = first; i < values.length; i += stride) squares += (values[i] - mean) * (values[i] - mean);
        return new Spread(mean, Math.sqrt(squares / count), least, greatest);
    }
}
