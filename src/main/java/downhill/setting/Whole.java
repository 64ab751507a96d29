package downhill.setting;

import downhill.text.Numbers;

/** A whole number from {@code least} to {@code most}. */
public record Whole(int least, int most) implements Kind<Integer> {
    @Override
    public Integer read(Object json) {
        double value = json instanceof Number number ? number.doubleValue() : Double.NaN;
        if (value >= least && value <= most && value == Math.rint(value)) return (int) value;
        throw Kind.expected(json, "input.whole", Numbers.count(least), Numbers.count(most));
    }
}
