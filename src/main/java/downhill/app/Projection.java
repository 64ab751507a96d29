package downhill.app;

import downhill.app.model.Appearance;
import downhill.app.model.Preferred;
import downhill.app.view.Nodes;
import downhill.app.view.Sizing;
import downhill.figure.Theme;
import java.util.List;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Sizes, colours and places the window for a room or for a desk. */
final class Projection {
    /** Makes the smallest text, of 13 pixels, 20 high. */
    private static final double LEAST_ROOM_ZOOM = 1.54;

    private final Stage stage;
    private final Classroom classroom;

    Projection(Stage stage, Workspace workspace, Classroom classroom) {
        this.stage = stage;
        this.classroom = classroom;
        Scene scene = stage.getScene();
        BooleanProperty presenting = classroom.presenting();
        Runnable dress = () -> {
            Appearance.THEME.set(
                    presenting.get()
                            ? Theme.PROJECTOR
                            : workspace.preferred(Preferred.THEME).get());
            Appearance.ZOOM.set(zoom(
                    scene,
                    presenting.get(),
                    workspace.preferred(Preferred.TEXT_SIZE).get()));
        };
        for (Observable cause :
                List.of(presenting, workspace.preferences, scene.widthProperty(), scene.heightProperty())) {
            cause.subscribe(dress);
        }
        dress.run();
        Nodes.flag(scene.getRoot(), "presenting", presenting);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        presenting.subscribe((_, now) -> stage.setFullScreen(now));
    }

    /** As large as is asked for, but not so large that the layout has no room left. */
    private static double zoom(Scene scene, boolean presenting, int percent) {
        double width = scene.getWidth();
        double height = scene.getHeight();
        if (presenting) {
            double usual = Math.max(LEAST_ROOM_ZOOM, Math.min(width / 960, height / 540));
            return Math.max(1, Math.min(usual * percent / 100, Math.min(width / 600, height / 440)));
        }
        return Math.min(percent / 100.0, Math.max(1, Math.min(width / 780, height / 520)));
    }

    void presentOn(Screen display) {
        stage.setFullScreen(false);
        if (!display.equals(display())) {
            stage.setMaximized(false);
            Sizing.move(stage, display.getVisualBounds());
        }
        classroom.presenting().set(true);
        stage.setFullScreen(true);
    }

    void presentOnNextDisplay() {
        List<Screen> all = Screen.getScreens();
        if (all.size() > 1) presentOn(all.get((all.indexOf(display()) + 1) % all.size()));
    }

    private Screen display() {
        return Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElse(Screen.getPrimary());
    }
}
