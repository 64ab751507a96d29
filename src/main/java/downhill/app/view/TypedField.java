package downhill.app.view;

import atlantafx.base.theme.Styles;
import downhill.app.model.Bound;
import downhill.setting.Setting;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;

/** A value that is typed, and taken on Enter or on leaving. One that is refused stays, marked, with the reason. */
public final class TypedField<T> extends TextField {
    private final Bound<T> bound;
    private final Function<T, String> format;
    private final Function<String, T> parse;
    private final Tooltip complaint = new Tooltip();

    /** {@code parse} refuses with an {@link InputException}. */
    public TypedField(String description, Bound<T> bound, Function<T, String> format, Function<String, T> parse) {
        this.bound = bound;
        this.format = format;
        this.parse = parse;
        getStyleClass().add("typed");
        setAccessibleText(description);
        complaint.setAutoHide(true);
        bound.value().subscribe(_ -> showValue());
        focusedProperty().subscribe((_, focused) -> {
            if (!focused) commit();
        });
        setOnAction(_ -> {
            // Whoever came with the mouse expects Space to play again, not to type.
            if (commit() && !isFocusVisible()) getScene().getRoot().requestFocus();
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) showValue();
        });
    }

    public static TypedField<Double> number(Setting<Double> setting, Bound<Double> bound) {
        return new TypedField<>(
                setting.label(), bound, value -> Numbers.brief(value, 5), text -> setting.checked(Numbers.parse(text)));
    }

    public static TypedField<Integer> count(Setting<Integer> setting, Bound<Integer> bound) {
        return new TypedField<>(
                setting.label(),
                bound,
                count -> Numbers.count(count),
                text -> setting.kind().read(Numbers.parseCount(text)));
    }

    private boolean commit() {
        try {
            // What is shown may be rounded, so it is read back only if it was changed.
            if (!getText().equals(format.apply(bound.get()))) bound.set(parse.apply(getText()));
            showValue();
            return true;
        } catch (InputException refusal) {
            complain(refusal.reason());
            return false;
        }
    }

    private void showValue() {
        setText(format.apply(bound.get()));
        pseudoClassStateChanged(Styles.STATE_DANGER, false);
        setTooltip(null);
        complaint.hide();
    }

    private void complain(String reason) {
        pseudoClassStateChanged(Styles.STATE_DANGER, true);
        complaint.setText(reason);
        setTooltip(complaint);
        Point2D below = localToScreen(0, getHeight() + 2);
        if (below != null && isFocused()) complaint.show(this, below.getX(), below.getY());
    }
}
