package downhill.autograd;

/** The standard normal distribution, which the JDK lacks. */
final class NormalDistribution {
    static final double PEAK = 1 / Math.sqrt(2 * Math.PI);

    /** Beyond this, Φ is within 10⁻¹⁷ of 0 or 1. */
    private static final double TAIL = 8.5;

    private NormalDistribution() {}

    /** Φ(x) = ½ + φ(x) · (x + x³/3 + x⁵/(3·5) + …). The terms share a sign, so nothing cancels. */
    static double cumulative(double x) {
        if (Math.abs(x) > TAIL) {
            return x > 0 ? 1 : 0;
        }
        double term = x;
        double sum = x;
        for (int n = 3; Math.abs(term) > 1e-17 * Math.abs(sum); n += 2) {
            term *= x * x / n;
            sum += term;
        }
        return 0.5 + PEAK * Exponential.exp(-x * x / 2) * sum;
    }
}
