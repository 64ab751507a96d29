package downhill.app;

import downhill.app.controller.ScreenController;
import downhill.app.lesson.LessonHost;
import downhill.app.lesson.Tour;
import downhill.app.model.History;
import downhill.data.BuiltInData;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.network.Training;
import downhill.surface.Surface;
import downhill.text.Text;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The work on one screen: what it shows, the file that it belongs to, and what can be undone. */
public final class Sheet {
    final ScreenName name;
    final History<Document> history = new History<>();
    final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty unsaved = new SimpleBooleanProperty();

    private ScreenController controller;
    private @Nullable Node view;
    private @Nullable Tour tour;
    private @Nullable Object saved;
    private boolean travelling;

    Sheet(ScreenName name) {
        this.name = name;
        controller = watched(name.begin());
        saved = document().substance();
    }

    private ScreenController watched(ScreenController fresh) {
        fresh.document().subscribe((before, now) -> {
            if (before.substance().equals(now.substance())) return;
            if (!travelling) history.record(before);
            unsaved.set(!now.substance().equals(saved));
        });
        return fresh;
    }

    ScreenController controller() {
        return controller;
    }

    public Document document() {
        return controller.document().getValue();
    }

    Node view(Workspace workspace) {
        if (view == null) view = name.view(controller, workspace);
        return view;
    }

    Tour tour(LessonHost host) {
        if (tour == null) tour = new Tour(controller.document().map(this::title), controller, host);
        return tour;
    }

    private String title(Document document) {
        if (document instanceof RaceDocument race && race.experiment().problem() instanceof Surface surface) {
            return surface.settings().has(Surface.NAME)
                    ? Text.of("surface.name." + surface.get(Surface.NAME))
                    : name.label();
        }
        return document instanceof RaceDocument race && race.experiment().problem() instanceof Training training
                ? training.data().builtIn().map(BuiltInData::label).orElse(name.label())
                : name.label();
    }

    /** Shows another document, as one step that can be undone. It plays unless it was saved on its way. */
    void open(Document document) {
        history.separate();
        controller.transport().pause();
        controller.show(document);
        history.separate();
        if (document instanceof RaceDocument race && race.playhead() == 0)
            controller.transport().play();
    }

    /** Notes what is safely in which file. Null stands for nothing, as with work that was recovered. */
    void belongTo(Optional<Path> path, @Nullable Document stored) {
        file.set(path);
        saved = stored == null ? null : stored.substance();
        unsaved.set(!document().substance().equals(saved));
    }

    void undo() {
        history.undo(document()).ifPresent(this::travel);
    }

    void redo() {
        history.redo(document()).ifPresent(this::travel);
    }

    private void travel(Document document) {
        travelling = true;
        controller.show(document);
        travelling = false;
    }

    /** Starts over with the same document, so that the view is built again and the old one can be freed. */
    void rebuild() {
        ScreenController fresh = name.begin();
        fresh.show(document());
        controller.close();
        controller = watched(fresh);
        view = null;
        tour = null;
    }
}
