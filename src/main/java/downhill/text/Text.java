package downhill.text;

import java.util.Locale;
import java.util.ResourceBundle;

/** The words that users read. The key {@code runner.add} is found in the bundle {@code text/runner.properties}. */
public final class Text {
    private Text() {}

    /** The text for a key, with each {@code %s} filled in. */
    public static String of(String key, Object... arguments) {
        return String.format(Locale.ROOT, bundle(key).getString(key), arguments);
    }

    public static boolean has(String key) {
        return bundle(key).containsKey(key);
    }

    private static ResourceBundle bundle(String key) {
        return ResourceBundle.getBundle("downhill.text." + key.substring(0, key.indexOf('.')));
    }
}
