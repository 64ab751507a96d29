package downhill.setting;

import downhill.text.Numbers;

/**
 * A finite number from {@code least} to {@code most}.
 *
 * @param open whether {@code most} itself is left out
 * @param slide the part of the range that a slider offers
 */
public record Real(double least, double most, boolean open, Slide slide) implements Kind<Double> {
    public static final Real ANY = between(-1e300, 1e300, Slide.linear(-1, 1));

    public static Real between(double least, double most, Slide slide) {
        return new Real(least, most, false, slide);
    }

    /** At least 0 and below 1. */
    public static Real share(Slide slide) {
        return new Real(0, 1, true, slide);
    }

    @Override
    public Double read(Object json) {
        double value = json instanceof Number number ? number.doubleValue() : Double.NaN;
        if (value >= least && (open ? value < most : value <= most)) return value;
        if (equals(ANY)) throw Kind.expected(json, "input.number");
        throw Kind.expected(json, open ? "input.below" : "input.between", Numbers.brief(least), Numbers.brief(most));
    }
}
