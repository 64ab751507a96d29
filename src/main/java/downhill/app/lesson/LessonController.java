package downhill.app.lesson;

import downhill.app.controller.RaceController;
import downhill.app.controller.ScreenController;
import downhill.app.controller.Transport;
import downhill.app.model.Bound;
import downhill.app.model.Playback;
import downhill.app.model.Speed;
import downhill.lesson.Knob;
import downhill.lesson.Lesson;
import downhill.lesson.LessonStep;
import downhill.lesson.Question;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Takes a learner through a lesson. Each step gets a fresh screen, so it always opens exactly as it was written. */
public final class LessonController implements Slides {
    static final int NO_GUESS = -1;

    enum Phase {
        /** Waiting for a prediction. */
        ASKING,
        WATCHING,
        /** The run has been seen to its end. */
        SEEN
    }

    /** A step, and the screen that it plays on. */
    record Scene(int index, LessonStep step, ScreenController screen) {}

    final Lesson lesson;
    final ObjectProperty<Scene> scene = new SimpleObjectProperty<>();
    final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.WATCHING);
    final ObjectProperty<Integer> guess = new SimpleObjectProperty<>(NO_GUESS);

    /** Whether a control has changed the experiment, so that the step's outcome may no longer be true of it. */
    final BooleanProperty altered = new SimpleBooleanProperty();

    private final LessonHost host;
    private int firstShown;

    public LessonController(Lesson lesson, int firstStep, LessonHost host) {
        this.lesson = lesson;
        this.host = host;
        goTo(firstStep);
    }

    public ScreenController screen() {
        return scene.get().screen;
    }

    @Override
    public ObservableValue<Integer> index() {
        return scene.map(Scene::index);
    }

    @Override
    public int count() {
        return lesson.steps().size();
    }

    @Override
    public void goTo(int index) {
        if (scene.get() != null) close();
        LessonStep step = lesson.steps().get(index);
        ScreenController screen = host.controllerFor(step.document());
        Transport transport = screen.transport();
        if (step.speed() > 0) transport.speed().set(new Speed(step.speed()));
        firstShown = transport.playback().playhead().get();
        guess.set(NO_GUESS);
        altered.set(false);
        phase.set(step.question() == null ? Phase.WATCHING : Phase.ASKING);
        if (screen instanceof RaceController race) race.model().blind.set(phase.get() == Phase.ASKING);
        scene.set(new Scene(index, step, screen));
        transport.playback().playing().subscribe(this::follow);
        transport.playback().shown().subscribe((_, _) -> follow());
        screen.document()
                .subscribe((_, now) ->
                        altered.set(!now.substance().equals(step.document().substance())));
        if (phase.get() == Phase.WATCHING
                && step.speed() > 0
                && firstShown < transport.playback().lastStep().getValue()) transport.play();
        follow();
    }

    private void follow() {
        Playback playback = screen().transport().playback();
        if (phase.get() == Phase.ASKING
                && (playback.playing().get() || playback.playhead().get() != firstShown)) watch();
        if (phase.get() == Phase.WATCHING && isAtEnd()) phase.set(Phase.SEEN);
    }

    private boolean isAtEnd() {
        Playback playback = screen().transport().playback();
        return playback.shown().getValue() >= playback.lastStep().getValue();
    }

    private void watch() {
        phase.set(Phase.WATCHING);
        if (screen() instanceof RaceController race) race.model().blind.set(false);
    }

    /** Takes a prediction, if one is asked for, and plays. */
    public void predict(int option) {
        Question question = scene.get().step.question();
        if (question == null
                || phase.get() != Phase.ASKING
                || option >= question.options().size()) return;
        guess.set(option);
        watch();
        if (isAtEnd()) follow();
        else screen().transport().play();
    }

    /** A clicker has one button for going on, so that plays a question, then shows the outcome, then turns the page. */
    @Override
    public void next() {
        if (phase.get() == Phase.ASKING) predict(NO_GUESS);
        else if (phase.get() == Phase.WATCHING && !scene.get().step.outcome().isEmpty()) skipToOutcome();
        else if (scene.get().index + 1 < count()) goTo(scene.get().index + 1);
        else host.finishLesson();
    }

    private void skipToOutcome() {
        screen().transport().seek(Integer.MAX_VALUE);
        phase.set(Phase.SEEN);
    }

    /** Puts the step back as it opened. */
    void reset() {
        goTo(scene.get().index);
    }

    Bound<Object> bound(Knob knob) {
        ScreenController screen = screen();
        return new Bound<>(
                screen.document().map(knob::value),
                value -> screen.show(knob.turned(screen.document().getValue(), value)));
    }

    public void close() {
        screen().close();
    }
}
