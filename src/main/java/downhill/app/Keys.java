package downhill.app;

import downhill.app.controller.Transport;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The keys that work anywhere in the window. */
final class Keys {
    private Keys() {}

    static void install(Scene scene, Workspace workspace) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Node focused = scene.getFocusOwner();
            // A control that was reached with Tab keeps its own keys; one that was merely clicked does not.
            boolean taken =
                    focused instanceof TextInputControl || (focused instanceof Control && focused.isFocusVisible());
            if (!taken
                    && !key.isShortcutDown()
                    && !key.isAltDown()
                    && act(key, workspace.race().transport())) key.consume();
        });
        // A click on anything that takes no focus ends typing.
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            Node hit = press.getPickResult().getIntersectedNode();
            while (hit != null && !hit.isFocusTraversable()) hit = hit.getParent();
            if (hit == null) scene.getRoot().requestFocus();
        });
    }

    private static boolean act(KeyEvent key, Transport transport) {
        int stride = key.isShiftDown() ? 10 : 1;
        switch (key.getCode()) {
            case SPACE -> transport.toggle();
            case RIGHT -> transport.step(stride);
            case LEFT -> transport.step(-stride);
            case HOME -> transport.seek(0);
            case END -> transport.seek(Integer.MAX_VALUE);
            default -> {
                return false;
            }
        }
        return true;
    }
}
