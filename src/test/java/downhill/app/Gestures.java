package downhill.app;

import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.condition.OS;

/** Mouse and key events sent straight to a node, which is quicker than a robot and needs no real pointer. */
public final class Gestures {
    private Gestures() {}

    /** At a point of the node, with the first button down. */
    public static void mouse(Node node, EventType<MouseEvent> type, double x, double y, int clicks) {
        Point2D at = node.localToScene(x, y);
        node.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                at.getX(),
                at.getY(),
                MouseButton.PRIMARY,
                clicks,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                new PickResult(node, at.getX(), at.getY())));
    }

    public static void key(Scene scene, KeyCode key, boolean shortcut) {
        boolean mac = OS.MAC.isCurrentOs();
        scene.getRoot().requestFocus();
        scene.getRoot()
                .fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", key, false, shortcut && !mac, false, shortcut && mac));
    }
}
