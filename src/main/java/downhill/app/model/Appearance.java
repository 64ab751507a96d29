package downhill.app.model;

import downhill.figure.Theme;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** How the whole window looks. There is one for the process, since every figure and popup follows it. */
public final class Appearance {
    public static final ObjectProperty<Theme> THEME = new SimpleObjectProperty<>(Theme.LIGHT);

    private Appearance() {}
}
