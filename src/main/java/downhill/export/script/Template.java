package downhill.export.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills in the Python files in {@code resources/downhill/export}. Lines under {@code #if a b} stay only if a or b is
 * needed, so that a script holds nothing that its experiment does not use.
 */
final class Template {
    private static final Pattern BLANK = Pattern.compile("\\$(\\w+)");

    private final Set<String> needed = new HashSet<>();
    private final Map<String, String> blanks = new HashMap<>();

    /** Returns the part's name, which is often what calls it. */
    String need(String part) {
        needed.add(part);
        return part;
    }

    boolean needs(String part) {
        return needed.contains(part);
    }

    void fill(String blank, Object text) {
        blanks.put(blank, text.toString());
    }

    String render(String name) {
        List<String> kept = new ArrayList<>();
        Deque<Boolean> conditions = new ArrayDeque<>();
        for (String line : source(name).lines().toList()) {
            if (line.startsWith("#if "))
                conditions.push(Pattern.compile(" ").splitAsStream(line).anyMatch(needed::contains));
            else if (line.equals("#else")) conditions.push(!conditions.pop());
            else if (line.equals("#end")) conditions.pop();
            else if (!conditions.contains(false)) kept.add(line);
        }
        // In one pass, so that a dollar sign in what is filled in stays a dollar sign.
        return BLANK.matcher(String.join("\n", kept))
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(blank.group(1)))));
    }

    private static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream("/downhill/export/" + name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
