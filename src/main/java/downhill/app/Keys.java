package downhill.app;

import downhill.app.controller.Transport;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The keys that work anywhere in the window. */
final class Keys {
    private Keys() {}

    static void install(Scene scene, Commands commands) {
        Workspace workspace = commands.workspace();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Node focused = scene.getFocusOwner();
            boolean typing = focused instanceof TextInputControl;
            // A control that was reached with Tab keeps its own keys; one that was merely clicked does not.
            boolean taken = typing || (focused != null && focused.isFocusVisible());
            boolean done = key.isShortcutDown()
                    ? run(key, commands, typing)
                    : !taken
                            && !key.isAltDown()
                            && move(key, workspace.controller().transport());
            if (done) key.consume();
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            // Each press begins a new step to undo, and a click on anything that takes no focus ends typing.
            workspace.sheet().history.separate();
            Node hit = press.getPickResult().getIntersectedNode();
            while (hit != null && !hit.isFocusTraversable()) hit = hit.getParent();
            if (hit == null) scene.getRoot().requestFocus();
        });
    }

    private static boolean run(KeyEvent key, Commands commands, boolean typing) {
        Optional<Command> command = Stream.of(
                        commands.opening(),
                        commands.saving(),
                        commands.unlisted(),
                        typing ? List.<Command>of() : commands.editing())
                .flatMap(List::stream)
                .filter(each -> each.keys().match(key))
                .findFirst();
        // Later, since a file chooser would otherwise run its own event loop inside this event.
        command.ifPresent(found -> Platform.runLater(found.action()));
        return command.isPresent();
    }

    private static boolean move(KeyEvent key, Transport transport) {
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
