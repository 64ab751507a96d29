package downhill.optimizer;

/** The mean loss over some rows, and the share of them classed correctly, which is NaN where there are no classes. */
public record Score(int rows, double loss, double accuracy) {
    public static final Score NONE = new Score(0, Double.NaN, Double.NaN);

    public boolean exists() {
        return rows > 0;
    }

    public boolean hasAccuracy() {
        return !Double.isNaN(accuracy);
    }
}
