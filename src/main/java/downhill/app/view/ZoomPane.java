package downhill.app.view;

import downhill.app.model.Appearance;
import javafx.css.PseudoClass;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;

/** Enlarges all that is in it by the window's zoom, and tells the stylesheet when that leaves little room. */
public final class ZoomPane extends StackPane {
    private static final double NARROW = 1340;
    private static final double CRAMPED = 980;
    private static final double SHORT = 860;
    private static final double ENLARGED = 1.3;

    private final Scale scale = new Scale(1, 1);
    private final Region content;

    public ZoomPane(Region content) {
        super(content);
        this.content = content;
        content.setMinSize(0, 0);
        content.getTransforms().add(scale);
        Nodes.whileShown(this, Appearance.ZOOM).subscribe(zoom -> {
            scale.setX(zoom);
            scale.setY(zoom);
            fit();
            requestLayout();
        });
        layoutBoundsProperty().subscribe(_ -> fit());
    }

    private void fit() {
        pseudoClassStateChanged(PseudoClass.getPseudoClass("enlarged"), scale.getX() >= ENLARGED);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), getWidth() / scale.getX() < NARROW);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("cramped"), getWidth() / scale.getX() < CRAMPED);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("short"), getHeight() / scale.getY() < SHORT);
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(0, 0, getWidth() / scale.getX(), getHeight() / scale.getY());
    }
}
