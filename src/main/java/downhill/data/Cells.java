package downhill.data;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The text of one column while it is being read, packed so that millions of cells fit a small heap. */
final class Cells {
    static final int LONGEST = 100_000;

    private static final Pattern INVISIBLE = Pattern.compile("\\e\\[[0-9;]*m|[\\p{Cc}\\u200B\\uFEFF&&[^\\s]]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Set<String> GAPS = Set.of(
            "", "?", "na", "n/a", "n.a.", "nan", "null", "<na>", "\\n", "#n/a", "#div/0!", "#value!", "#ref!", "#num!",
            "#name?", "#null!");

    private final StringBuilder text = new StringBuilder();
    private int[] ends = new int[16];
    private int size;

    void add(String cell) {
        if (size == ends.length) ends = Arrays.copyOf(ends, 2 * size);
        ends[size++] = text.append(isGap(cell) ? "" : cell).length();
    }

    /** Empty where the cell is missing. */
    String get(int row) {
        return text.substring(row == 0 ? 0 : ends[row - 1], ends[row]);
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Whether this is one of the ways to write that a value is missing. Sodium is not one. */
    static boolean isGap(String cell) {
        return cell.length() < 8 && !cell.equals("Na") && GAPS.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Makes cells that look the same be the same. */
    static String clean(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) <= ' ' || cell.charAt(i) > '~') {
                String visible = INVISIBLE.matcher(cell).replaceAll("");
                return Normalizer.normalize(
                        SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
            }
        }
        return cell;
    }
}
