package downhill.app.model;

import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.figure.Moment;
import downhill.setting.Settings;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The state of one screen's race. Views watch it; its controller changes it. */
public final class RaceModel {
    public final ObjectProperty<Experiment> experiment;

    /** How the race is looked at. No view setting changes a result. */
    public final ObjectProperty<Settings> view = new SimpleObjectProperty<>(Settings.NONE);

    /** The step that is asked for. The snapshot follows it as fast as it can. */
    public final IntegerProperty playhead = new SimpleIntegerProperty();

    public final BooleanProperty playing = new SimpleBooleanProperty();
    public final ObjectProperty<Speed> speed;

    /** The newest result. Its experiment may be a moment older than {@link #experiment}. */
    public final ObjectProperty<Snapshot> snapshot;

    /** Whether what lies ahead of the playhead is hidden, as it must be while a prediction is asked for. */
    public final BooleanProperty blind = new SimpleBooleanProperty();

    /** What figures are made from. */
    public final ObservableValue<Moment> moment;

    /** What would be saved. */
    public final ObservableValue<Document> document;

    /** Why the last change was refused, or empty. */
    public final StringProperty notice = new SimpleStringProperty("");

    public RaceModel(Experiment first, Speed firstSpeed) {
        experiment = new SimpleObjectProperty<>(first);
        speed = new SimpleObjectProperty<>(firstSpeed);
        snapshot = new SimpleObjectProperty<>(new Snapshot(first, 0, List.of()));
        moment = Bindings.createObjectBinding(
                () -> new Moment(blind.get() ? snapshot.get().withoutFuture() : snapshot.get(), view.get()),
                snapshot,
                view,
                blind);
        document = Bindings.createObjectBinding(
                () -> new RaceDocument(experiment.get(), view.get(), playhead.get()), experiment, view, playhead);
    }

    /** Whether the snapshot shows what is asked for. */
    public boolean isUpToDate() {
        return snapshot.get().step() == playhead.get()
                && snapshot.get().experiment().equals(experiment.get());
    }
}
