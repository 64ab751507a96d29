package downhill.text;

import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/** The words that users read. The key {@code runner.add} is found in the bundle {@code text/runner.properties}. */
public final class Text {
    /** The command line stays in English, so that what it prints is the same on every machine. */
    private static volatile Language language = Language.ENGLISH;

    private Text() {}

    public static Language language() {
        return language;
    }

    public static void speak(Language chosen) {
        language = chosen;
    }

    /** The text for a key, with each {@code %s} filled in. */
    public static String of(String key, Object... arguments) {
        String text = bundle(key).getString(key);
        return text.indexOf('%') < 0 ? text : String.format(Locale.ROOT, text, arguments);
    }

    public static boolean has(String key) {
        try {
            return key.contains(".") && bundle(key).containsKey(key);
        } catch (MissingResourceException noSuchBundle) {
            return false;
        }
    }

    private static ResourceBundle bundle(String key) {
        // English is the root bundle. Asked for by name, it would not be found, and the system's language would be
        // taken.
        Locale locale = language == Language.ENGLISH ? Locale.ROOT : language.locale();
        return ResourceBundle.getBundle("downhill.text." + key.substring(0, key.indexOf('.')), locale);
    }
}
