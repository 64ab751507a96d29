package downhill.app.controller;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PlayerTest {
    @Test
    @Timeout(60)
    void aStreamOfEditsToALongRaceStillShowsSomeOfThem() {
        Experiment race = BuiltInSurfaces.scene("two-valleys").withSteps(Experiment.MOST_STEPS);
        CompletableFuture<Snapshot> shown = new CompletableFuture<>();
        Player player = new Player(shown::complete, shown::completeExceptionally);
        try {
            for (int edit = 0; !shown.isDone() && !Thread.currentThread().isInterrupted(); edit++) {
                player.show(race.withSeed(edit % 1_000_000), race.steps());
            }
            assertThat(shown)
                    .isCompletedWithValueMatching(snapshot -> snapshot.runners().size() == 5);
        } finally {
            player.stop();
        }
    }
}
