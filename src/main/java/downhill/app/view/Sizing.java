package downhill.app.view;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Gives a window its place and size. */
public final class Sizing {
    private Sizing() {}

    /** For a window that is yet to be shown, and already has its least size. */
    public static void open(Stage stage, Rectangle2D where) {
        // Openbox opens a window at its least size, whatever it asks for, but heeds a later request.
        PauseTransition mapped = new PauseTransition(Duration.millis(300));
        mapped.setOnFinished(_ -> {
            if (stage.getWidth() <= stage.getMinWidth() + 2 && stage.getHeight() <= stage.getMinHeight() + 2)
                move(stage, where);
        });
        stage.setOnShown(_ -> mapped.play());
        move(stage, where);
    }

    public static void move(Stage stage, Rectangle2D where) {
        stage.setX(where.getMinX());
        stage.setY(where.getMinY());
        stage.setWidth(where.getWidth());
        stage.setHeight(where.getHeight());
    }
}
