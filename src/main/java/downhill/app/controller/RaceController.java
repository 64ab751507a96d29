package downhill.app.controller;

import downhill.app.model.Bound;
import downhill.app.model.RaceModel;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.experiment.Snapshot;
import downhill.figure.Moment;
import downhill.optimizer.Problem;
import downhill.setting.Settings;
import downhill.text.Faults;
import downhill.text.InputException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Turns what a user asks for into changes to a race, and keeps its snapshot following them. */
public final class RaceController implements ScreenController {
    private final RaceModel model;
    private final Transport transport;
    private final Player player;
    private final AtomicReference<@Nullable Snapshot> undelivered = new AtomicReference<>();

    public RaceController(RaceModel model) {
        this.model = model;
        transport = new Transport(model);
        player = new Player(this::deliver, fault -> Platform.runLater(() -> takeBack(fault)));
        Runnable follow = () -> player.show(model.experiment.get(), model.playhead.get());
        model.experiment.subscribe(_ -> follow.run());
        model.playhead.subscribe(_ -> follow.run());
    }

    public RaceModel model() {
        return model;
    }

    @Override
    public ObservableValue<Document> document() {
        return model.document;
    }

    @Override
    public void show(Document document) {
        RaceDocument race = (RaceDocument) document;
        edit(_ -> race.experiment());
        model.view.set(race.view());
        model.playhead.set(race.playhead());
    }

    @Override
    public Transport transport() {
        return transport;
    }

    /** Every change to the experiment comes through here. One that is refused leaves a notice and changes nothing. */
    public void edit(UnaryOperator<Experiment> change) {
        try {
            Experiment changed = change.apply(model.experiment.get());
            model.notice.set("");
            model.playhead.set(Math.min(model.playhead.get(), changed.steps()));
            model.experiment.set(changed);
        } catch (InputException refusal) {
            model.notice.set(refusal.getMessage());
        }
    }

    /** Plays another experiment from its start. */
    public void open(Experiment experiment, Settings view) {
        transport.pause();
        show(new RaceDocument(experiment, view, 0));
        transport.play();
    }

    public Bound<Experiment> experiment() {
        return new Bound<>(model.experiment, changed -> edit(_ -> changed));
    }

    /** The problem, on a screen that has only this type of them. */
    public <P extends Problem> Bound<P> problem(Class<P> type) {
        return experiment().part(experiment -> type.cast(experiment.problem()), Experiment::withProblem);
    }

    public Bound<Settings> view() {
        return Bound.to(model.view);
    }

    public void select(int lane) {
        Bound.of(view(), Moment.SELECTED).set(lane);
    }

    /** Adds a runner, or a copy of one that is there, and selects it. */
    public void add(Runner runner) {
        edit(experiment -> experiment.adding(runner));
        model.experiment.get().runners().stream().reduce((_, last) -> last).ifPresent(last -> select(last.lane()));
    }

    /** Adds a runner that shares this one's past up to the playhead, so that changes to it apply from here. */
    public void fork(Runner runner) {
        transport.pause();
        add(runner.forkedAt(model.playhead.get(), Map.of()));
    }

    @Override
    public void close() {
        transport.pause();
        player.stop();
    }

    /** If the window falls behind, it skips to the newest snapshot. */
    private void deliver(Snapshot snapshot) {
        if (undelivered.getAndSet(snapshot) == null) {
            Platform.runLater(() -> model.snapshot.set(undelivered.getAndSet(null)));
        }
    }

    /** Returns to the last experiment that ran. */
    private void takeBack(Throwable fault) {
        transport.pause();
        edit(_ -> model.snapshot.get().experiment());
        model.notice.set(Faults.describe(fault));
    }
}
