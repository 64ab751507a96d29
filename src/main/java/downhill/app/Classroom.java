package downhill.app;

import downhill.app.controller.ScreenController;
import downhill.app.lesson.LessonController;
import downhill.app.lesson.LessonHost;
import downhill.app.lesson.LessonList;
import downhill.app.lesson.LessonView;
import downhill.app.lesson.Slides;
import downhill.app.lesson.Tour;
import downhill.app.model.Bound;
import downhill.document.Document;
import downhill.lesson.Course;
import downhill.lesson.Exhibit;
import downhill.lesson.Lesson;
import downhill.lesson.LessonFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Lessons, which open on top of the screens, and presenting, which takes over the display. */
public final class Classroom implements LessonHost {
    /** A lesson that is open, with the way to read it again in another language. */
    private record Opened(
            LessonController controller, LessonView view, Supplier<Lesson> source, Optional<String> name) {}

    final BooleanProperty listing = new SimpleBooleanProperty();
    final BooleanProperty blank = new SimpleBooleanProperty();

    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private final BooleanProperty pointing = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Opened>> opened = new SimpleObjectProperty<>(Optional.empty());
    private final Workspace workspace;
    private final Documents documents;

    Classroom(Workspace workspace, Documents documents) {
        this.workspace = workspace;
        this.documents = documents;
        presenting.subscribe(now -> {
            blank.set(false);
            if (!now) pointing.set(false);
        });
        listing.subscribe((_, _) -> workspace.controller().transport().pause());
        opened.subscribe((before, now) -> {
            before.ifPresent(old -> old.controller.close());
            workspace.lessonScreen = now.map(lesson -> lesson.controller::screen);
        });
        workspace.language.subscribe((_, _) -> opened.get()
                .ifPresent(lesson -> teach(
                        lesson.source, lesson.name, lesson.controller.index().getValue())));
    }

    public void open(String name) {
        teach(() -> Course.lesson(name), Optional.of(name), 0);
    }

    void open(Path file) {
        teach(() -> LessonFile.read(file), Optional.empty(), 0);
    }

    private void teach(Supplier<Lesson> source, Optional<String> name, int step) {
        documents.inBackground(source, lesson -> {
            workspace.sheet().controller().transport().pause();
            listing.set(false);
            LessonController controller =
                    new LessonController(lesson, Math.min(step, lesson.steps().size() - 1), this);
            opened.set(Optional.of(new Opened(controller, new LessonView(controller, this), source, name)));
        });
    }

    public Optional<LessonController> lesson() {
        return opened.get().map(Opened::controller);
    }

    /** What a clicker would page through now. */
    Optional<Slides> slides() {
        if (listing.get()) return Optional.empty();
        return lesson().<Slides>map(lesson -> lesson)
                .or(() -> presenting.get() ? Optional.of(tour()) : Optional.empty());
    }

    /** What fills the window under the top bar. */
    ObservableValue<Node> content() {
        return Bindings.createObjectBinding(
                this::shown, listing, opened, presenting, workspace.current, workspace.language);
    }

    /** The screen whose tab is down, unless a lesson or their list lies over it. Picking one puts those away. */
    Bound<Optional<ScreenName>> tab() {
        return new Bound<>(
                listing.flatMap(listed -> opened.flatMap(lesson ->
                        workspace.current.map(name -> Optional.of(name).filter(_ -> !listed && lesson.isEmpty())))),
                picked -> {
                    picked.ifPresent(workspace.current::set);
                    closeLesson();
                });
    }

    private Node shown() {
        if (listing.get()) return new LessonList(this::open, documents::browse, () -> listing.set(false));
        return opened.get()
                .<Node>map(Opened::view)
                .orElseGet(() -> presenting.get() ? tour() : workspace.sheet().view(workspace));
    }

    private Tour tour() {
        return workspace.sheet().tour(this);
    }

    @Override
    public ScreenController controllerFor(Document document) {
        ScreenController controller = ScreenName.showing(document).begin();
        controller.show(document);
        return controller;
    }

    @Override
    public Node exhibit(Exhibit exhibit, ScreenController controller) {
        return ScreenName.showing(controller.document().getValue()).exhibit(exhibit, controller);
    }

    @Override
    public BooleanProperty presenting() {
        return presenting;
    }

    @Override
    public BooleanProperty pointing() {
        return pointing;
    }

    @Override
    public void finishLesson() {
        opened.get().flatMap(Opened::name).flatMap(Course::after).ifPresentOrElse(this::open, () -> listing.set(true));
    }

    @Override
    public void keepExperiment() {
        lesson().ifPresent(lesson -> {
            lesson.screen().transport().pause();
            documents.adopt(lesson.screen().document().getValue());
        });
    }

    @Override
    public void closeLesson() {
        opened.set(Optional.empty());
        listing.set(false);
    }

    /** Takes one thing away: the blank, the list, the full screen, or the lesson. Tells whether there was any. */
    boolean leave() {
        Optional<BooleanProperty> top = Stream.of(blank, listing, presenting)
                .filter(BooleanProperty::get)
                .findFirst();
        if (top.isEmpty() && opened.get().isEmpty()) return false;
        top.ifPresentOrElse(layer -> layer.set(false), this::closeLesson);
        return true;
    }

    @Override
    public void listKeys() {
        KeyList.show();
    }
}
