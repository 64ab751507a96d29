package downhill.app;

import downhill.app.model.Bound;
import downhill.app.model.Preferred;
import downhill.app.view.Sizing;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts the window where it last was, if that is still on a screen, and remembers where it goes. */
final class Placement {
    private static final double LEAST_WIDTH = 1000;
    private static final double LEAST_HEIGHT = 640;

    private Placement() {}

    static void manage(Stage stage, Workspace workspace) {
        Bound<List<Double>> place = workspace.preferred(Preferred.PLACE);
        Bound<Boolean> maximized = workspace.preferred(Preferred.MAXIMIZED);
        Rectangle2D where = fitted(
                place.get(),
                Screen.getPrimary().getVisualBounds(),
                Screen.getScreens().stream().map(Screen::getVisualBounds).toList());
        stage.setMinWidth(Math.min(LEAST_WIDTH, where.getWidth()));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, where.getHeight()));
        Sizing.open(stage, where);
        stage.setMaximized(maximized.get()
                || (place.get().isEmpty() && where.equals(Screen.getPrimary().getVisualBounds())));
        for (Observable side : List.of(
                stage.xProperty(),
                stage.yProperty(),
                stage.widthProperty(),
                stage.heightProperty(),
                stage.maximizedProperty())) {
            // Later, since the new size comes before the news that it is full screen.
            side.subscribe(() -> Platform.runLater(() -> {
                List<Double> now = List.of(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
                boolean isMaximized = stage.isMaximized();
                if (stage.isFullScreen() || !stage.isShowing() || now.stream().anyMatch(value -> value.isNaN())) return;
                maximized.set(isMaximized);
                if (!isMaximized) place.set(now);
            }));
        }
    }

    /** The remembered place, moved and shrunk to lie within the screen that holds its middle, or else the main one. */
    static Rectangle2D fitted(List<Double> place, Rectangle2D main, List<Rectangle2D> screens) {
        List<Double> wanted = place.isEmpty()
                ? List.of(
                        main.getMinX() + (main.getWidth() - 1920) / 2,
                        main.getMinY() + (main.getHeight() - 1080) / 2,
                        1920.0,
                        1080.0)
                : place;
        Rectangle2D screen = screens.stream()
                .filter(each -> each.contains(wanted.get(0) + wanted.get(2) / 2, wanted.get(1) + wanted.get(3) / 2))
                .findFirst()
                .orElse(main);
        double width = Math.min(Math.max(wanted.get(2), LEAST_WIDTH), screen.getWidth());
        double height = Math.min(Math.max(wanted.get(3), LEAST_HEIGHT), screen.getHeight());
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(wanted.get(0), screen.getMaxX() - width)),
                Math.max(screen.getMinY(), Math.min(wanted.get(1), screen.getMaxY() - height)),
                width,
                height);
    }
}
