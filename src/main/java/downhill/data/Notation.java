package downhill.data;

import downhill.setting.Json;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways of writing numbers: 1,234.5 and 1.234,5. */
public enum Notation {
    POINT('.', ','),
    COMMA(',', '.');

    /** Above this, a sum of squares could overflow. */
    static final double LARGEST = 1e150;

    private static final Pattern DRESSED = Pattern.compile(
            "([-+]?)((?:NT|US|HK)?\\p{Sc})? ?([-+]?)([\\d.,](?:[\\d.,' ]*\\d)?\\.?(?:[eE][-+]?\\d+)?)(-?) ?([\\p{L}\\p{Sc}%°][\\p{L}/°]{0,7}[23]?)?");

    private final char decimal;
    private final Pattern digits;

    Notation(char decimal, char thousands) {
        this.decimal = decimal;
        String grouped = "[1-9]\\d{0,2}(?:[" + thousands + "' ]\\d{3})+";
        digits = Pattern.compile(
                "(?:(?:" + grouped + "|\\d+)(?:[" + decimal + "]\\d*)?|[" + decimal + "]\\d+)(?:[eE][-+]?\\d+)?");
    }

    /** A number, and the unit or currency that was written beside it, if any. */
    record Quantity(double value, String unit) {}

    static boolean isNumber(String cell) {
        return POINT.read(cell) != null || COMMA.read(cell) != null;
    }

    /** Null if the cell is not a number in this notation. */
    @Nullable
    Quantity read(String cell) {
        if (cell.isEmpty() || cell.length() > 100) return null;
        if (isPlain(cell)) return new Quantity(Json.number(cell.replace(decimal, '.')), "");
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC)
                .replace('−', '-')
                .replace('–', '-')
                .replace('’', '\'');
        boolean bracketed = text.startsWith("(") && text.endsWith(")");
        Matcher parts = DRESSED.matcher(bracketed ? text.substring(1, text.length() - 1) : text);
        if (!parts.matches() || !digits.matcher(parts.group(4)).matches()) return null;
        String signs = parts.group(1) + parts.group(3) + parts.group(5) + (bracketed ? "-" : "");
        double size = Double.parseDouble(
                parts.group(4).replaceAll(this == POINT ? "[,' ]" : "[.' ]", "").replace(',', '.'));
        if (signs.length() > 1 || size > LARGEST) return null;
        String unit = Objects.toString(parts.group(2), "") + Objects.toString(parts.group(6), "");
        return new Quantity(signs.equals("-") ? -size : size, unit);
    }

    /** Nearly every cell is, and is then read many times faster. */
    private boolean isPlain(String cell) {
        int marks = 0;
        int first = cell.charAt(0) == '-' ? 1 : 0;
        for (int i = first; i < cell.length(); i++) {
            if (cell.charAt(i) == decimal) marks++;
            else if (cell.charAt(i) < '0' || cell.charAt(i) > '9') return false;
        }
        return marks <= 1 && cell.length() > first + marks;
    }
}
