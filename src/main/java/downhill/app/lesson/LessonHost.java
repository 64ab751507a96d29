package downhill.app.lesson;

import downhill.app.controller.ScreenController;
import downhill.document.Document;
import downhill.lesson.Exhibit;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;

/** What lessons and presenting need of the window. */
public interface LessonHost {
    /** A controller of its own for a document, so that a lesson disturbs nobody's work. */
    ScreenController controllerFor(Document document);

    Node exhibit(Exhibit exhibit, ScreenController controller);

    BooleanProperty presenting();

    /** Whether the pointer is highlighted for the room. */
    BooleanProperty pointing();

    /** Goes on to what follows the last step. */
    void finishLesson();

    /** Leaves the lesson with its experiment in hand. */
    void keepExperiment();

    void closeLesson();

    void listKeys();
}
