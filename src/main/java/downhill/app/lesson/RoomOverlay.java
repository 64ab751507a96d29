package downhill.app.lesson;

import downhill.app.view.Nodes;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;

/** What lies over everything for the room's sake: the pointer's highlight, and the blanked screen. */
public final class RoomOverlay extends Pane {
    public RoomOverlay(Node over, ObservableValue<Boolean> pointing, ObservableValue<Boolean> blank) {
        setMouseTransparent(true);
        Circle ring = Nodes.styled(new Circle(-100, -100, 26), "pointer-ring");
        ring.visibleProperty().bind(pointing);
        over.addEventFilter(MouseEvent.ANY, event -> {
            if (!ring.isVisible()) return;
            Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
            ring.setCenterX(at.getX());
            ring.setCenterY(at.getY());
        });
        getChildren().add(ring);
        setId("room");
        Nodes.flag(this, "blank", blank);
    }
}
