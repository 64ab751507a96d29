package downhill.text;

/** Says in one line what went wrong, since no stack trace is to reach a user. */
public final class Faults {
    private Faults() {}

    public static String describe(Throwable fault) {
        if (fault instanceof InputException input) return input.getMessage();
        return fault instanceof OutOfMemoryError ? Text.of("input.outOfMemory") : Text.of("input.unexpected", fault);
    }
}
