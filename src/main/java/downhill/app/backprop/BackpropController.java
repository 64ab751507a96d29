package downhill.app.backprop;

import downhill.app.controller.ScreenController;
import downhill.app.controller.Transport;
import downhill.app.model.Bound;
import downhill.app.model.Playback;
import downhill.app.model.Speed;
import downhill.backprop.Backprop;
import downhill.backprop.Preset;
import downhill.backprop.Walk;
import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.experiment.Snapshot;
import downhill.figure.Moment;
import downhill.optimizer.Split;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.text.InputException;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Holds the Backprop screen's one value, and turns what a user asks for into changes to it. */
public final class BackpropController implements ScreenController {
    private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.NONE);
    private final ObservableValue<Backprop> state = settings.map(Backprop::new);
    private final StringProperty notice = new SimpleStringProperty("");
    private final ObservableValue<Document> document = settings.map(BackpropDocument::new);
    private final Transport transport;

    /** The samples of the surface that the expression was taken from. */
    final ObjectProperty<List<Position>> samples = new SimpleObjectProperty<>(List.of());

    public BackpropController() {
        ObservableValue<Walk> walk = state.map(Backprop::walk);
        transport = new Transport(new Playback(
                new Bound<>(
                        walk.map(Walk::step),
                        step -> settings.set(settings.get().with(Backprop.STEP, step))),
                walk.map(Walk::step),
                walk.map(Walk::lastStep),
                new SimpleBooleanProperty(),
                new SimpleObjectProperty<>(new Speed(1)),
                () -> true));
    }

    @Override
    public ObservableValue<Document> document() {
        return document;
    }

    @Override
    public void show(Document shown) {
        notice.set("");
        Backprop next = ((BackpropDocument) shown).state();
        if (next.preset() == Preset.SURFACE
                && !next.expression().equals(state.getValue().expression())) samples.set(List.of());
        settings.set(((BackpropDocument) shown).settings());
    }

    @Override
    public void close() {
        transport.pause();
    }

    @Override
    public Transport transport() {
        return transport;
    }

    /** The settings of {@link Backprop#GROUP}. */
    public Bound<Settings> settings() {
        return new Bound<>(settings, changed -> edit(new Backprop(changed)));
    }

    public Bound<Backprop> state() {
        return new Bound<>(state, this::edit);
    }

    private void open(Settings opened) {
        transport.pause();
        show(new BackpropDocument(opened));
    }

    /** Passes that were finished stay finished, though the graph may now take more steps. */
    private void edit(Backprop changed) {
        Backprop before = state.getValue();
        boolean stays = before.walk().phase() == Walk.Phase.DONE
                && changed.get(Backprop.STEP).equals(before.get(Backprop.STEP));
        settings.set((stays ? changed.with(Backprop.STEP, changed.walk().lastStep()) : changed).settings());
    }

    void choose(Preset preset, Supplier<Moment> surfaces) {
        if (preset == Preset.SURFACE)
            takeSurface(surfaces.get().snapshot(), surfaces.get().selectedLane());
        else open(Settings.NONE.with(Backprop.PRESET, preset));
    }

    /** The surface where the runner in this lane stands, or at its start if there is none. */
    void takeSurface(Snapshot race, int lane) {
        Surface surface = (Surface) race.experiment().problem();
        Position at = race.runner(lane)
                .map(runner -> Position.of(runner.descent().theta))
                .orElse(surface.start());
        try {
            List<Position> all =
                    surface.samples(Split.TRAIN).stream().distinct().toList();
            int kept = all.equals(samples.get()) ? sampleNumber().get() : 0;
            open(Backprop.of(surface, at).settings());
            samples.set(all);
            if (kept > 0) sampleNumber().set(kept);
        } catch (InputException refusal) {
            notice.set(refusal.reason());
        }
    }

    /** Which of the samples the inputs u and v are, from 1; 0 if they have been moved off them. */
    Bound<Integer> sampleNumber() {
        return new Bound<>(
                samples.flatMap(all -> state.map(now -> all.indexOf(now.sample()) + 1)),
                number -> edit(state.getValue().withSample(samples.get().get(number - 1))));
    }

    StringProperty notice() {
        return notice;
    }
}
