package downhill.formula;

import downhill.text.InputException;
import downhill.text.Text;

/** A fault in a formula, with the characters that it concerns. */
public final class FormulaException extends InputException {
    private static final long serialVersionUID = 1;

    private final int start;
    private final int end;

    FormulaException(int start, int end, String key, Object... arguments) {
        super("formula.at", start + 1, Text.of(key, arguments));
        this.start = start;
        this.end = end;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }
}
