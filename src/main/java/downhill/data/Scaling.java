package downhill.data;

/** Maps a column's own units to a network's, and back. A deviation of 0 marks a constant column, which becomes 0. */
public record Scaling(String name, double mean, double deviation) {
    static Scaling of(String name, Spread training, boolean standardize) {
        return standardize ? new Scaling(name, training.mean(), training.deviation()) : new Scaling(name, 0, 1);
    }

    public double scaled(double value) {
        return deviation == 0 ? 0 : (value - mean) / deviation;
    }

    public double unscaled(double value) {
        return value * deviation + mean;
    }
}
