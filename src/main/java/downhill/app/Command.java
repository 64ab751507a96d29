package downhill.app;

import downhill.app.view.Nodes;
import downhill.text.Text;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** Something that a menu offers and a key does. */
record Command(String key, KeyCombination keys, Runnable action) {
    static Command of(String key, String keys, Runnable action) {
        return new Command(key, KeyCombination.valueOf(keys), action);
    }

    String label() {
        return Text.of(key);
    }

    /** The keys are only shown here. {@link Keys} acts on them, so that they work with no menu on screen. */
    MenuItem item() {
        MenuItem item = Nodes.item(label(), action);
        item.setId(key.replace('.', '-'));
        item.setAccelerator(keys);
        return item;
    }
}
