package downhill.experiment;

import java.nio.file.Path;

/** Experiments written in tests, with single quotes for double ones. */
public final class Experiments {
    private Experiments() {}

    public static Experiment parse(String json) {
        return ExperimentFile.parse(json.replace('\'', '"'), Path.of(""));
    }
}
