package downhill.data;

import downhill.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** One sentence of the account of a table, kept as its key so that it is shown in the language of the moment. */
public record Note(String key, List<Object> arguments) {
    static Note of(String key, Object... arguments) {
        return new Note(key, List.of(arguments));
    }

    public String text(Glossary glossary) {
        return Text.of(
                key,
                arguments.stream()
                        .map(argument -> glossary.shown(argument.toString()))
                        .toArray());
    }

    public String text() {
        return text(Glossary.NONE);
    }

    /** The start of a user's text, short enough to quote in a message. */
    static String excerpt(String text) {
        return text.codePointCount(0, text.length()) <= 40
                ? text
                : text.substring(0, text.offsetByCodePoints(0, 39)) + "…";
    }

    /** The first few of some names. */
    static String few(List<String> names) {
        return names.stream().limit(12).map(Note::excerpt).collect(Collectors.joining(", "))
                + (names.size() > 12 ? ", …" : "");
    }
}
