package downhill.formula;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a formula into numbers, names and signs, one at a time. */
final class Tokens {
    private static final Pattern TOKEN = Pattern.compile(
            "[\\s\\p{Z}]*+(?<token>(?<number>(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)|(?<name>\\p{L}[\\p{L}\\d_]*)|\\*\\*|.|$)",
            Pattern.DOTALL);

    /** Other spellings, as they come from papers and from Python. */
    private static final Map<String, String> SYNONYMS =
            Map.of("**", "^", "−", "-", "×", "*", "·", "*", "÷", "/", "π", "pi", "ln", "log");

    private final Matcher matcher;

    Tokens(String text) {
        matcher = TOKEN.matcher(text);
        advance();
    }

    /** The current token in its usual spelling; empty at the end. */
    String current() {
        String token = typed().toLowerCase(Locale.ROOT);
        return SYNONYMS.getOrDefault(token, token);
    }

    String typed() {
        return matcher.group("token");
    }

    boolean isNumber() {
        return matcher.group("number") != null;
    }

    boolean isName() {
        return matcher.group("name") != null;
    }

    int start() {
        return matcher.start("token");
    }

    void advance() {
        matcher.find();
    }

    /** Moves past the current token if it is this one. */
    boolean accept(String token) {
        boolean found = current().equals(token);
        if (found) advance();
        return found;
    }

    /** A fault at the current token. */
    FormulaException fault(String key, Object... arguments) {
        return new FormulaException(start(), matcher.end(), key, arguments);
    }
}
