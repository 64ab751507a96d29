package downhill.app.view;

import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.util.Duration;

/** What appears only when work takes long, so that quick work makes nothing flicker. */
public final class Waiting {
    private static final Duration PATIENCE = Duration.millis(400);

    private Waiting() {}

    /** Whether the work has been going on for a while. */
    public static ObservableValue<Boolean> isLong(ObservableValue<Boolean> working) {
        BooleanProperty tooLong = new SimpleBooleanProperty();
        PauseTransition patience = new PauseTransition(PATIENCE);
        patience.setOnFinished(_ -> tooLong.set(true));
        working.subscribe(busy -> {
            patience.stop();
            tooLong.set(false);
            if (busy) patience.play();
        });
        return tooLong;
    }

    /** A button that is there while a figure's slow work goes on. That work stops when the figure is left. */
    public static Node cancel(String key, FigureView figure, Runnable leave) {
        return Nodes.onlyIf(isLong(figure.working()), Nodes.styled(Nodes.button(key, leave), "small"));
    }
}
