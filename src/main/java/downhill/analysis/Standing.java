package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Run;
import downhill.experiment.Snapshot;
import downhill.surface.Surface;
import downhill.text.Text;
import java.util.Map;
import java.util.stream.Collectors;

/** A runner's status on a surface, and whether it is so near a saddle that a nudge would help. */
public record Standing(Status status, boolean onSaddle) {
    /** Each runner's, by its lane. */
    public static Map<Integer, Standing> ofEach(Snapshot snapshot) {
        return snapshot.runners().stream()
                .collect(Collectors.toMap(each -> each.runner().lane(), each -> of(snapshot.experiment(), each)));
    }

    private static Standing of(Experiment experiment, Progress progress) {
        if (progress.diverged()) return new Standing(Status.DIVERGED, false);
        Status status = Status.of(new Run(experiment, progress.runner()).restore(progress.descent()));
        boolean calm = status == Status.SADDLE || status == Status.DESCENDING;
        return new Standing(
                status,
                calm && Nudge.of((Surface) experiment.problem(), progress).isPresent());
    }

    public String label() {
        return onSaddle && status == Status.DESCENDING ? Text.of("terrain.nearSaddle") : status.label();
    }
}
