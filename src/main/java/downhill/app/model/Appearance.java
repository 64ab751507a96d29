package downhill.app.model;

import downhill.figure.Theme;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** How the whole window looks. There is one for the process, since every figure and popup follows it. */
public final class Appearance {
    /** The theme in use, which while presenting is not the one that was chosen. */
    public static final ObjectProperty<Theme> THEME = new SimpleObjectProperty<>(Theme.LIGHT);

    /** How much everything in the window is enlarged. */
    public static final ObjectProperty<Double> ZOOM = new SimpleObjectProperty<>(1.0);

    private Appearance() {}
}
