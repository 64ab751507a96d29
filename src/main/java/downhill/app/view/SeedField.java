package downhill.app.view;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.experiment.Experiment;
import javafx.scene.Node;

/** The experiment's seed. */
public final class SeedField {
    private SeedField() {}

    public static Node of(RaceController controller) {
        Bound<Integer> seed = controller.experiment().part(Experiment::seed, Experiment::withSeed);
        return Controls.labelled(Experiment.SEED, TypedField.count(Experiment.SEED, seed));
    }
}
