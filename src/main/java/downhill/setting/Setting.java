package downhill.setting;

import downhill.text.Text;

/**
 * One thing that a user can set, declared once: its file key, its check, its default and its control all come from
 * here.
 *
 * @param id the key of its label in the text bundles; what follows the last dot is its key in a file
 */
public record Setting<T>(String id, String key, Kind<T> kind, T fallback) {
    public Setting(String id, Kind<T> kind, T fallback) {
        this(id, id.substring(id.lastIndexOf('.') + 1), kind, fallback);
    }

    public Setting<T> defaultingTo(T value) {
        return new Setting<>(id, kind, value);
    }

    public String label() {
        return Text.of(id);
    }

    /** The value itself, if a file could hold it. */
    public T checked(T value) {
        return kind.read(kind.write(value));
    }
}
