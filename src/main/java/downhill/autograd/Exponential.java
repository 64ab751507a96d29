package downhill.autograd;

/**
 * exp, tanh and log from +, × and ÷ alone, so that they are fast and give the same bits on every JVM.
 *
 * <p>With x = k ln 2 + r and |r| ≤ ½ ln 2, eˣ = 2ᵏ (E + O) / (E − O), where E and O are the even and odd parts of the
 * degree-6 Padé polynomial in r. That is exact to 10⁻¹⁸.
 */
final class Exponential {
    static final double LOG2_E = 0x1.71547652b82fep0;

    /** ln 2 in two parts, the first short enough that k times it is exact. */
    static final double LN2_HIGH = 0x1.62e42feep-1;

    static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    /** Adding this rounds to a whole number k, and leaves the exponent field of 2ᵏ in the sum's lowest bits. */
    static final double ROUNDER = 0x1.8p52 + 1023;

    /** Up to this size of x, 2ᵏ is an ordinary number. */
    static final double SAFE = 700;

    /** Beyond this, eˣ is 0 or infinite. */
    private static final double EXP_LIMIT = 750;

    static final double C1 = 1.0 / 2;
    static final double C2 = 5.0 / 44;
    static final double C3 = 1.0 / 66;
    static final double C4 = 1.0 / 792;
    static final double C5 = 1.0 / 15840;
    static final double C6 = 1.0 / 665280;

    private static final long BITS_OF_ROOT_HALF = Double.doubleToRawLongBits(Math.sqrt(0.5));

    private Exponential() {}

    static double exp(double x) {
        double clamped = Math.min(Math.max(x, -EXP_LIMIT), EXP_LIMIT);
        double k = round(clamped * LOG2_E);
        double r = remainder(clamped, k);
        double odd = odd(r);
        // 2ᵏ in two halves, since it may be out of range where the result is not.
        double half = round(k * 0.5);
        return ((odd + odd) / (even(r) - odd) + 1) * twoToThe(half) * twoToThe(k - half);
    }

    /** (e²ˣ − 1) / (e²ˣ + 1), multiplied out so that one division is left and nothing cancels near 0. */
    static double tanh(double x) {
        double clamped = Math.min(Math.max(x * 2, -SAFE), SAFE);
        double k = round(clamped * LOG2_E);
        double r = remainder(clamped, k);
        double below = twoToThe(k) - 1;
        double above = twoToThe(k) + 1;
        return (below * even(r) + above * odd(r)) / (above * even(r) + below * odd(r));
    }

    /** With x = 2ᵏ m, m near 1 and s = (m − 1) / (m + 1), ln x = k ln 2 + 2 (s + s³/3 + s⁵/5 + …). */
    static double log(double x) {
        if (!(x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE)) {
            return StrictMath.log(x);
        }
        long bits = Double.doubleToRawLongBits(x);
        long k = (bits - BITS_OF_ROOT_HALF) >> 52;
        double m = Double.longBitsToDouble(bits - (k << 52));
        double s = (m - 1) / (m + 1);
        double z = s * s;
        double w = z * z;
        // The series in two interleaved halves, which the processor works on side by side.
        double first = (((w * (2.0 / 19) + 2.0 / 15) * w + 2.0 / 11) * w + 2.0 / 7) * w + 2.0 / 3;
        double second = (((w * (2.0 / 21) + 2.0 / 17) * w + 2.0 / 13) * w + 2.0 / 9) * w + 2.0 / 5;
        double exponent = (double) k;
        return exponent * LN2_HIGH + (2 * s + (s * (z * first + w * second) + exponent * LN2_LOW));
    }

    private static double round(double x) {
        return (x + ROUNDER) - ROUNDER;
    }

    private static double remainder(double x, double k) {
        return x - k * LN2_HIGH - k * LN2_LOW;
    }

    private static double even(double r) {
        double square = r * r;
        return ((square * C6 + C4) * square + C2) * square + 1;
    }

    private static double odd(double r) {
        double square = r * r;
        return ((square * C5 + C3) * square + C1) * r;
    }

    private static double twoToThe(double k) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(k + ROUNDER) << 52);
    }
}
