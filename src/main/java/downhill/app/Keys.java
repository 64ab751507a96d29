package downhill.app;

import downhill.app.controller.Transport;
import downhill.app.lesson.LessonController;
import downhill.app.lesson.Slides;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The keys that work anywhere in the window. */
record Keys(Scene scene, Commands commands) {
    void install() {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (pressed(key)) key.consume();
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            // By its character, since it is a different key on each layout.
            if (List.of("?", "？").contains(key.getCharacter()) && !isTyping()) KeyList.show();
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (commands.classroom().blank.get()) press.consume();
            commands.classroom().blank.set(false);
            // Each press begins a new step to undo.
            commands.workspace().sheet().history.separate();
        });
    }

    private boolean isTyping() {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    private boolean pressed(KeyEvent key) {
        if (key.isAltDown()) return false;
        if (key.isShortcutDown()) return run(key);
        if (click(key.getCode())) return true;
        if (isTyping()) return false;
        // A control that was reached with Tab keeps its own keys; one that was merely clicked does not.
        boolean taken = scene.getFocusOwner() instanceof Control control && control.isFocusVisible();
        return teach(key) || (!taken && !commands.classroom().listing.get() && move(key));
    }

    private boolean run(KeyEvent key) {
        Optional<Command> command = Stream.of(
                        commands.opening(),
                        commands.saving(),
                        commands.unlisted(),
                        isTyping() ? List.<Command>of() : commands.editing())
                .flatMap(List::stream)
                .filter(each -> each.keys().match(key))
                .findFirst();
        // Later, since a file chooser would otherwise run its own event loop inside this event.
        command.ifPresent(found -> Platform.runLater(found.action()));
        return command.isPresent();
    }

    /** What a clicker sends, which works wherever the focus is. */
    private boolean click(KeyCode key) {
        Classroom classroom = commands.classroom();
        if (key == KeyCode.F5) return flip(classroom.presenting());
        Optional<Slides> slides =
                key == KeyCode.PAGE_DOWN || key == KeyCode.PAGE_UP ? classroom.slides() : Optional.empty();
        if (slides.isPresent() && classroom.blank.get()) return flip(classroom.blank);
        slides.ifPresent(key == KeyCode.PAGE_DOWN ? Slides::next : Slides::previous);
        return slides.isPresent();
    }

    private boolean teach(KeyEvent key) {
        Classroom classroom = commands.classroom();
        boolean presenting = classroom.presenting().get();
        Optional<LessonController> lesson = classroom.lesson();
        switch (key.getCode()) {
            case ESCAPE -> {
                return classroom.leave();
            }
            case B, PERIOD -> {
                return presenting && flip(classroom.blank);
            }
            case P -> flip(classroom.pointing());
            case L -> flip(classroom.listing);
            case M -> {
                if (presenting) commands.projection().presentOnNextDisplay();
            }
            case E -> classroom.keepExperiment();
            case R ->
                lesson.ifPresent(
                        open -> open.goTo(key.isShiftDown() ? 0 : open.index().getValue()));
            case DIGIT1, DIGIT2, DIGIT3, DIGIT4 ->
                lesson.ifPresent(open -> open.predict(key.getCode().getCode() - '1'));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean flip(BooleanProperty flag) {
        flag.set(!flag.get());
        return true;
    }

    private boolean move(KeyEvent key) {
        Transport transport = commands.workspace().controller().transport();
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
