package downhill.app;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What JavaFX has no public way to hear from the desktop or to tell it, so this goes to its window toolkit. */
final class Desktop {
    private Desktop() {}

    /** By this name a Linux desktop matches the window with its menu entry. */
    static void nameApp() {
        Application.GetApplication().setName("Downhill");
    }

    /** Must be called as JavaFX starts, since macOS then tells of the file that was double-clicked. */
    static void onOpen(Consumer<Path> open) {
        Application glass = Application.GetApplication();
        Application.EventHandler usual = glass.getEventHandler();
        glass.setEventHandler(new Application.EventHandler() {
            @Override
            public void handleOpenFilesAction(Application application, long time, String[] files) {
                // macOS sends the launcher's own arguments this way too.
                Stream.of(files)
                        .map(Path::of)
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .ifPresent(open);
            }

            @Override
            public void handleQuitAction(Application application, long time) {
                usual.handleQuitAction(application, time);
            }

            @Override
            public void handlePreferencesChanged(Map<String, Object> preferences) {
                usual.handlePreferencesChanged(preferences);
            }
        });
    }
}
