package downhill.text;

/** A fault in what a user typed or opened. Its message is for that user, and names the place and the cause. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String place;
    private final String reason;

    public InputException(String key, Object... arguments) {
        place = "";
        reason = Text.of(key, arguments);
    }

    private InputException(InputException cause, String place, String reason) {
        super(cause);
        this.place = place;
        this.reason = reason;
    }

    /** The same fault, one level further out: {@code lr} inside {@code runners[2]} is {@code runners[2].lr}. */
    public InputException under(String key) {
        return new InputException(
                this, place.isEmpty() || place.startsWith("[") ? key + place : key + "." + place, reason);
    }

    /** The same fault, as found in a file. */
    public InputException in(Object file) {
        return new InputException(this, "", file + ": " + getMessage());
    }

    /** The cause without the place, for showing beside the control that it concerns. */
    public String reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return place.isEmpty() ? reason : place + ": " + reason;
    }
}
