package downhill.formula;

import downhill.setting.Kind;
import downhill.setting.Mapped;
import downhill.setting.Words;
import downhill.text.Numbers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Formulas that build on each other, one to a line or parted by semicolons: {@code z = w*x + b; tanh(z)}. The last is
 * the result, and a name that no line defines is an input.
 *
 * @param lines those that the result depends on
 * @param spellings each name in lower case, as formulas know it, and as it was first typed
 */
public record Definitions(String text, List<Line> lines, Map<String, String> spellings) {
    public static final int LONGEST = 4000;
    public static final int MOST_OPERATIONS = 300;
    public static final Kind<Definitions> KIND =
            new Mapped<>(new Words(LONGEST), Definitions::parse, Definitions::text);

    private static final Pattern LINE = Pattern.compile("[^;\\n]+");
    private static final Pattern DEFINED = Pattern.compile("[\\s\\p{Z}]*+(\\p{L}[\\p{L}\\d_]*+)[\\s\\p{Z}]*+=");

    /** The name is empty if the line gives none. */
    public record Line(String name, Formula formula) {}

    /** Throws a {@link FormulaException} that points at the first fault. */
    public static Definitions parse(String text) {
        if (text.length() > LONGEST) {
            throw new FormulaException(LONGEST, text.length(), "formula.tooLong", Numbers.count(LONGEST));
        }
        Map<String, String> spellings = new LinkedHashMap<>();
        List<Line> lines = new ArrayList<>();
        long operations = 0;
        for (Matcher found = LINE.matcher(text); found.find(); ) {
            if (found.group().isBlank()) continue;
            Line line = line(text, found.start(), found.end(), spellings);
            lines.add(line);
            operations += Math.max(
                    1,
                    line.formula.terms().stream()
                            .filter(Formula.Call.class::isInstance)
                            .count());
            if (operations > MOST_OPERATIONS) {
                throw new FormulaException(found.start(), found.end(), "backprop.tooLarge", MOST_OPERATIONS);
            }
        }
        if (lines.isEmpty()) throw new FormulaException(text.length(), text.length(), "formula.endsEarly");
        return new Definitions(text, needed(lines), Map.copyOf(spellings));
    }

    private static Line line(String text, int start, int end, Map<String, String> spellings) {
        Matcher defined = DEFINED.matcher(text).region(start, end);
        boolean named = defined.lookingAt();
        int from = named ? defined.end() : start;
        // Padded, so that a fault's place counts from the start of the whole text.
        String body = " ".repeat(from) + text.substring(from, end);
        for (Tokens tokens = new Tokens(body); !tokens.current().isEmpty(); tokens.advance()) {
            if (tokens.isName() && !isReserved(tokens.current()))
                spellings.putIfAbsent(tokens.current(), tokens.typed());
        }
        Formula formula = Formula.parse(body, List.copyOf(spellings.keySet()));
        if (!named) return new Line("", formula);
        String name = new Tokens(defined.group(1)).current();
        if (Operation.FUNCTIONS.keys().contains(name) || spellings.putIfAbsent(name, defined.group(1)) != null) {
            throw new FormulaException(defined.start(1), defined.end(1), "backprop.nameTaken", defined.group(1));
        }
        return new Line(name, formula);
    }

    private static boolean isReserved(String name) {
        return name.equals("pi")
                || name.equals("e")
                || Operation.FUNCTIONS.keys().contains(name);
    }

    private static List<Line> needed(List<Line> lines) {
        Deque<Line> needed = new ArrayDeque<>();
        Set<String> used = new HashSet<>();
        for (int i = lines.size() - 1; i >= 0; i--) {
            Line line = lines.get(i);
            if (!needed.isEmpty() && !used.contains(line.name)) continue;
            needed.addFirst(line);
            for (Formula.Term term : line.formula.terms()) {
                if (term instanceof Formula.Variable variable) used.add(variable.name());
            }
        }
        return List.copyOf(needed);
    }
}
