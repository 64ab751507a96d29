package downhill.app.controller;

import downhill.document.Document;
import javafx.beans.value.ObservableValue;

/** What the window needs of any screen in order to save, open, undo and teach with it. */
public interface ScreenController {
    /** All that is on the screen, as it changes. */
    ObservableValue<Document> document();

    /** Shows a document of this screen's kind. Whether it is playing stays as it is. */
    void show(Document document);

    Transport transport();

    /** Stops all work for good. */
    void close();
}
