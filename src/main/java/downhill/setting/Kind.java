package downhill.setting;

import downhill.text.InputException;
import downhill.text.Numbers;
import downhill.text.Text;

/** The values that a setting may take, and how they stand in a file. */
public interface Kind<T> {
    /** Turns parsed JSON into a value, or throws an {@link InputException} that says what was expected. */
    T read(Object json);

    default Object write(T value) {
        return value;
    }

    /** The fault of a value that is not what the text under {@code key} describes. */
    static InputException expected(Object found, String key, Object... arguments) {
        String shown = found instanceof Double number ? Numbers.brief(number, 15) : Json.write(found);
        return new InputException(
                "input.expected", Text.of(key, arguments), shown.length() > 40 ? shown.substring(0, 40) + "…" : shown);
    }
}
