package downhill.app.model;

import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * Something with steps that can be played.
 *
 * @param playhead the step that is asked for
 * @param shown the step that is on screen, which may lag behind
 */
public record Playback(
        Bound<Integer> playhead,
        ObservableValue<Integer> shown,
        ObservableValue<Integer> lastStep,
        BooleanProperty playing,
        ObjectProperty<Speed> speed,
        BooleanSupplier isUpToDate) {
    public static Playback of(RaceModel race) {
        return new Playback(
                new Bound<>(race.playhead.map(Number::intValue), race.playhead::set),
                race.snapshot.map(Snapshot::step),
                race.experiment.map(Experiment::steps),
                race.playing,
                race.speed,
                race::isUpToDate);
    }
}
