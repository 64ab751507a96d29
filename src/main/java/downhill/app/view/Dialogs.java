package downhill.app.view;

import atlantafx.base.theme.Styles;
import downhill.text.Faults;
import downhill.text.InputException;
import downhill.text.Text;
import downhill.text.Version;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Small windows over the main one. */
public final class Dialogs {
    private static final List<EventType<?>> ENDINGS =
            List.of(MouseEvent.MOUSE_EXITED_TARGET, MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_RELEASED);

    private static @Nullable Stage reporting;

    private Dialogs() {}

    /** A dialog in the app's own style, which Esc closes. */
    public static Stage show(String title, Node content, Node... buttons) {
        Stage stage = new Stage();
        Window.getWindows().stream().filter(Stage.class::isInstance).findFirst().ifPresent(stage::initOwner);
        Button close = Nodes.styled(Nodes.button("window.close", stage::close), Styles.ACCENT);
        close.setCancelButton(true);
        close.setDefaultButton(true);
        HBox actions = Nodes.row(buttons);
        actions.getChildren().addAll(Nodes.spacer(), close);
        stage.setScene(new Scene(
                Nodes.styled(new VBox(Nodes.styled(new Label(title), "dialog-title"), content, actions), "dialog")));
        Styling.dress(stage.getScene());
        stage.setTitle(title);
        stage.setResizable(false);
        open(stage);
        close.requestFocus();
        return stage;
    }

    /**
     * Shows a window over the middle of its owner, which takes no input until it closes. Left to itself, Openbox may
     * put it in a corner.
     */
    public static void open(Stage stage) {
        // JavaFX's own modality takes a maximised owner out of that state on some Linux desktops (JDK-8319089).
        stage.show();
        Window owner = stage.getOwner();
        if (owner == null) return;
        stage.setX(owner.getX() + Math.max(0, owner.getWidth() - stage.getWidth()) / 2);
        stage.setY(owner.getY() + Math.max(0, owner.getHeight() - stage.getHeight()) / 2);
        EventHandler<InputEvent> block = input -> {
            if (input.getEventType() == MouseEvent.MOUSE_PRESSED) stage.requestFocus();
            // A control that was under the pointer, or held down, must still hear that this has ended.
            if (!ENDINGS.contains(input.getEventType())) input.consume();
        };
        owner.addEventFilter(InputEvent.ANY, block);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> owner.removeEventFilter(InputEvent.ANY, block));
    }

    /** Says what went wrong, from any thread. If it is no fault of the input, the details can be copied. */
    public static void report(Throwable thrown) {
        Throwable fault =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        Platform.runLater(() -> {
            // A fault that comes at every frame must not bury the window.
            if (reporting != null && reporting.isShowing()) return;
            boolean explained = fault instanceof InputException || fault instanceof OutOfMemoryError;
            Label message = Nodes.wrapped(Nodes.named(
                    "fault", new Label(explained ? Faults.describe(fault) : Text.of("window.unexpected.advice"))));
            reporting = explained
                    ? show(Text.of("window.refused"), message)
                    : show(
                            Text.of("window.unexpected"),
                            message,
                            Nodes.button("window.copyDetails", Feather.COPY, () -> copyDetails(fault)));
        });
    }

    private static void copyDetails(Throwable fault) {
        StringWriter details = new StringWriter();
        details.append("Downhill " + Version.NUMBER + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + "\n");
        fault.printStackTrace(new PrintWriter(details));
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, details.toString()));
    }
}
