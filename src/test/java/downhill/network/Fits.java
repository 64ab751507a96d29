package downhill.network;

import downhill.experiment.Experiment;
import downhill.experiment.ExperimentFile;
import downhill.experiment.Run;
import downhill.optimizer.Objective;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;

/** Small experiments for tests, written as their files would be. */
public final class Fits {
    private Fits() {}

    /** An experiment from JSON in which single quotes stand for double ones. */
    public static Experiment parse(String json) {
        return ExperimentFile.parse(json.replace('\'', '"'), Path.of(""));
    }

    /** A curve at evenly spaced points of [−end, end], unscaled, with every row training. */
    public static Experiment curve(
            Path folder, DoubleUnaryOperator f, int rows, double end, String network, String runner)
            throws IOException {
        StringBuilder table = new StringBuilder("x,y\n");
        for (int i = 0; i < rows; i++) {
            double x = end * (2.0 * i / (rows - 1) - 1);
            table.append(x).append(',').append(f.applyAsDouble(x)).append('\n');
        }
        Files.writeString(folder.resolve("curve.csv"), table);
        String json = """
                {'data': {'file': 'curve.csv', 'target': 'y', 'inputs': ['x'], 'task': 'regression',
                          'validation': 0, 'test': 0, 'standardize': false},
                 'network': {%s}, 'runners': [{'batch': 'full', %s}]}""".formatted(network, runner);
        return ExperimentFile.parse(json.replace('\'', '"'), folder);
    }

    public static Run run(Experiment experiment, int steps) {
        return new Run(experiment, experiment.runners().get(0)).advanceTo(steps);
    }

    public static Objective objective(Experiment experiment) {
        return run(experiment, 0).objective();
    }
}
