package downhill.app.view;

import downhill.app.model.Bound;
import downhill.data.Batches;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import javafx.scene.Node;

/** Picks a batch size. */
public final class BatchSizeMenu {
    private static final List<Integer> SIZES = List.of(1, 2, 4, 8, 16, 32, 64, 128, 256, Batches.FULL);

    /** Stands for runners that do not agree. */
    private static final int MIXED = 0;

    private BatchSizeMenu() {}

    public static Node forRunner(Bound<Runner> runner) {
        return of(runner.part(now -> now.get(Batches.SIZE), (now, size) -> now.with(Batches.SIZE, size)));
    }

    public static Node forAll(Bound<Experiment> experiment) {
        return of(experiment.part(
                BatchSizeMenu::common, (now, size) -> now.withEachRunner(runner -> runner.with(Batches.SIZE, size))));
    }

    private static Node of(Bound<Integer> size) {
        return Controls.labelled(Batches.SIZE, Controls.dropDown(SIZES, BatchSizeMenu::label, size));
    }

    private static int common(Experiment experiment) {
        int[] sizes = experiment.runners().stream()
                .mapToInt(runner -> runner.get(Batches.SIZE))
                .distinct()
                .toArray();
        return sizes.length == 0 ? experiment.problem().usualBatch() : sizes.length == 1 ? sizes[0] : MIXED;
    }

    private static String label(int size) {
        if (size == MIXED) return Text.of("runner.batch.mixed");
        return size == Batches.FULL ? Text.of("runner.batch.full") : Numbers.count(size);
    }
}
