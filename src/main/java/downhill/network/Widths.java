package downhill.network;

import downhill.setting.Whole;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Hidden layers as people type them: {@code 8, 8, 6}, {@code 8-8-6}, {@code 4x32}, or nothing. */
public final class Widths {
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;，、\\[\\]()]+|(?<=\\d)-");

    /** From this many equal layers on, they are written once with their count. */
    private static final int REPEATED = 4;

    private Widths() {}

    public static List<Integer> parse(String typed) {
        if (typed.strip().equalsIgnoreCase(Text.of("network.noHidden"))
                || typed.strip().equals("0")) return List.of();
        List<Integer> widths = new ArrayList<>();
        for (String word :
                SEPARATOR.splitAsStream(typed.replaceAll("\\s*[xX×*]\\s*", "×")).toList()) {
            if (word.isEmpty()) continue;
            int times = word.indexOf('×');
            int count =
                    times < 0 ? 1 : new Whole(1, Training.MOST_LAYERS).read(Numbers.parse(word.substring(0, times)));
            widths.addAll(Collections.nCopies(
                    count, new Whole(1, Training.WIDEST).read(Numbers.parse(word.substring(times + 1)))));
        }
        return Training.HIDDEN.checked(widths);
    }

    public static String format(List<Integer> widths) {
        if (widths.isEmpty()) return Text.of("network.noHidden");
        if (widths.size() >= REPEATED && Set.copyOf(widths).size() == 1)
            return widths.size() + " × " + widths.getFirst();
        return widths.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
