package downhill.app.view;

import downhill.app.model.Bound;
import downhill.formula.Formula;
import downhill.formula.FormulaException;
import downhill.formula.Operation;
import downhill.text.Text;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A formula that takes effect as it is typed. While it has a fault, the place is shown and the last good one holds. */
public final class FormulaField extends VBox {
    private static final int CONTEXT = 14;

    private final TextArea area = Nodes.styled(new TextArea(), "formula");
    private final Label reason = Nodes.wrapped(Nodes.styled(new Label(), "complaint"));
    private final HBox excerpt = Nodes.styled(new HBox(), "excerpt");
    private final BooleanProperty faulty = new SimpleBooleanProperty();

    public FormulaField(String description, List<String> variables, Bound<Formula> bound) {
        this(description, bound.part(Formula::text, (_, text) -> Formula.parse(text, variables)), false);
    }

    /**
     * @param bound refuses a text with a {@link FormulaException}
     * @param lines whether Enter begins a new line
     */
    public FormulaField(String description, Bound<String> bound, boolean lines) {
        getStyleClass().addAll("column", "tight");
        area.setWrapText(true);
        area.setAccessibleText(description);
        area.setTooltip(new Tooltip(Text.of("formula.help", String.join(", ", Operation.FUNCTIONS.keys()))));
        area.prefRowCountProperty()
                .bind(area.textProperty()
                        .map(text -> Math.min(
                                7,
                                Math.max(
                                        2 + text.length() / 30, 1 + text.lines().count()))));
        Nodes.flag(area, "danger", faulty);
        getChildren().addAll(area, Nodes.onlyIf(faulty, excerpt), Nodes.onlyIf(faulty, reason));
        bound.value().subscribe(formula -> {
            if (!formula.equals(area.getText())) area.setText(formula);
        });
        area.textProperty().subscribe((_, text) -> {
            try {
                bound.set(text);
                faulty.set(false);
            } catch (FormulaException fault) {
                pointAt(fault, text);
            }
        });
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (!lines || key.getCode() != KeyCode.ENTER) leaveOnTabOrEnter(key);
        });
    }

    private void pointAt(FormulaException fault, String text) {
        int end = Math.min(fault.end(), fault.start() + CONTEXT);
        int from = Math.max(0, fault.start() - CONTEXT);
        int to = Math.min(text.length(), end + CONTEXT / 2);
        excerpt.getChildren()
                .setAll(
                        piece((from > 0 ? "…" : "") + text.substring(from, fault.start())),
                        Nodes.styled(
                                piece(fault.start() == end ? " ? " : text.substring(fault.start(), end)), "culprit"),
                        piece(text.substring(end, to) + (to < text.length() ? "…" : "")));
        reason.setText(fault.reason());
        faulty.set(true);
    }

    private static Label piece(String text) {
        return new Label(text.replace('\n', ' '));
    }

    /** A text area would type these keys. With Control held, Tab moves on. */
    private void leaveOnTabOrEnter(KeyEvent key) {
        if ((key.getCode() == KeyCode.TAB || key.getCode() == KeyCode.ENTER)
                && !key.isControlDown()
                && !key.isShiftDown()) {
            key.consume();
            area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
        }
    }
}
