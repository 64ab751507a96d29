package downhill.data;

import downhill.text.Text;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says how the names of columns and classes are shown. Files always have them as the table does. */
public enum Glossary {
    /** A user's own names stay as they are. */
    NONE,
    /** Those of the built-in sets follow the language. */
    BUILT_IN;

    private static final Pattern NAME = Pattern.compile("\\w[\\w ()]*[\\w)]");

    /** One name, or several that are parted by punctuation, as in "Island = Dream". */
    public String shown(String names) {
        return this == NONE
                ? names
                : NAME.matcher(names).replaceAll(name -> Matcher.quoteReplacement(translated(name.group())));
    }

    private static String translated(String name) {
        String key = "term." + name.toLowerCase(Locale.ROOT).replaceAll("\\W", "");
        return Text.has(key) ? Text.of(key) : name;
    }
}
