package downhill.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers as people read and type them. The digits do not depend on the locale or the JDK. */
public final class Numbers {
    private static final String NONE = "–";
    private static final Pattern TYPED = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private Numbers() {}

    /** Up to this many significant digits, without trailing zeros: 0.35, 1200, 6.03e−5. */
    public static String brief(double value, int digits) {
        if (!Double.isFinite(value)) return special(value);
        BigDecimal rounded =
                new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return withTrueMinus(
                exponent < -4 || exponent > 5
                        ? rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent
                        : rounded.toPlainString());
    }

    public static String brief(double value) {
        return brief(value, 3);
    }

    public static String fixed(double value, int decimals) {
        if (!Double.isFinite(value)) return special(value);
        return withTrueMinus(
                new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString());
    }

    /** A measurement for a cell of fixed width: fixed decimals where they say enough, and otherwise 1.2e−7. */
    public static String reading(double value, int decimals) {
        double size = Math.abs(value);
        if (!Double.isFinite(value) || size == 0 || (size >= Math.pow(10, -decimals) && size < 1e4)) {
            return fixed(value, size >= 100 ? 1 : decimals);
        }
        return withTrueMinus(String.format(Locale.ROOT, "%.1e", value).replaceAll("e\\+?(-?)0*(?=\\d)", "e$1"));
    }

    public static String reading(double value) {
        return reading(value, 3);
    }

    /** A measurement in a table's own units, which may be large: 0.214, 42.3, 48,200. */
    public static String quantity(double value) {
        double size = Math.abs(value);
        return size >= 1000 && size < 1e7 ? count(Math.round(value)) : reading(value, size >= 10 ? 1 : 3);
    }

    /** A share from 0 to 1. Only a full share reads 100%. */
    public static String percent(double share) {
        if (Double.isNaN(share)) return NONE;
        return (share > 0.99 && share < 1 ? fixed(Math.min(share * 100, 99.9), 1) : fixed(share * 100, 0)) + "%";
    }

    public static String count(long value) {
        // Not String.format, which builds a whole DecimalFormat each time, and counts are shown at every frame.
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) digits.insert(at, ',');
        return digits.toString();
    }

    /** Reads a typed number, with a decimal point or a decimal comma. */
    public static double parse(String typed) {
        String plain = typed.strip().replace('−', '-').replace(',', '.');
        if (!TYPED.matcher(plain).matches()) {
            throw new InputException("input.notANumber", typed.strip());
        }
        return Double.parseDouble(plain);
    }

    /** Reads a typed count, in which commas and spaces group thousands. */
    public static double parseCount(String typed) {
        return parse(typed.replaceAll("[, ](?=\\d{3}(\\D|$))", ""));
    }

    public static double rounded(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
    }

    private static String special(double value) {
        return Double.isNaN(value) ? NONE : value > 0 ? "∞" : "−∞";
    }

    private static String withTrueMinus(String number) {
        return number.replace('-', '−');
    }
}
