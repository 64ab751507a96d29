package downhill.figure;

import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.experiment.Snapshot;
import downhill.setting.Setting;
import downhill.setting.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** All that a figure of a race depends on: the race at one step, and how the user has chosen to look at it. */
public record Moment(Snapshot snapshot, Settings view) {
    /** The lane of the runner that is singled out. */
    public static final Setting<Integer> SELECTED = new Setting<>("view.selected", Runner.LANE.kind(), 4);

    public Experiment experiment() {
        return snapshot.experiment();
    }

    /** The chosen runner or, if that one is not racing, the last. */
    public Optional<Progress> selected() {
        return snapshot.runner(view.get(SELECTED))
                .or(() -> snapshot.runners().stream().reduce((_, last) -> last));
    }

    /** The selected runner's lane, or −1 if nobody is racing. */
    public int selectedLane() {
        return selected().map(progress -> progress.runner().lane()).orElse(-1);
    }

    /** The runners in drawing order, with the selected one on top. */
    public List<Progress> selectedLast() {
        int lane = selectedLane();
        return snapshot.runners().stream()
                .sorted(Comparator.comparing(progress -> progress.runner().lane() == lane))
                .toList();
    }
}
