package downhill.app;

import java.util.EnumSet;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Keeps the focus where the user put it. When the control that has it goes away, JavaFX hands it to another as if Tab
 * had been pressed, and that one would then take Space and the arrows away from the transport.
 */
final class Focus {
    private final Scene scene;
    private boolean tabbing;

    private Focus(Scene scene) {
        this.scene = scene;
    }

    static void manage(Scene scene) {
        Focus focus = new Focus(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, focus::pressed);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, focus::clicked);
        scene.focusOwnerProperty().subscribe((_, _) -> Platform.runLater(focus::takeBackIfUnasked));
        scene.getRoot().requestFocus();
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.TAB) tabbing = true;
        if (EnumSet.of(KeyCode.F5, KeyCode.PAGE_DOWN, KeyCode.PAGE_UP).contains(key.getCode())) tabbing = false;
    }

    /** A click on anything that takes no focus ends typing. */
    private void clicked(MouseEvent press) {
        tabbing = false;
        Node hit = press.getPickResult().getIntersectedNode();
        while (hit != null && !hit.isFocusTraversable()) hit = hit.getParent();
        if (hit == null) scene.getRoot().requestFocus();
    }

    private void takeBackIfUnasked() {
        Node owner = scene.getFocusOwner();
        if (!tabbing && (owner == null || owner.isFocusVisible()))
            scene.getRoot().requestFocus();
    }
}
