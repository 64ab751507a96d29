package downhill.cli;

import downhill.document.DocumentFile;
import downhill.experiment.Experiment;
import downhill.export.Summary;
import downhill.export.TraceCsv;
import downhill.setting.Kind;
import downhill.setting.Whole;
import downhill.text.InputException;
import downhill.text.Numbers;
import downhill.text.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs an experiment without a display. */
@Command(name = "run")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", descriptionKey = "cli.experiment")
    private Path file;

    @Option(names = "--json", descriptionKey = "cli.run.json")
    private boolean json;

    @Option(names = "--sharpness", descriptionKey = "cli.run.sharpness")
    private boolean sharpness;

    @Option(names = "--every", paramLabel = "N", defaultValue = "1", descriptionKey = "cli.run.every")
    private long every;

    @Option(names = "--steps", paramLabel = "N", descriptionKey = "cli.run.steps")
    private @Nullable Long steps;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.run.seed")
    private @Nullable Long seed;

    @Override
    public Integer call() throws IOException {
        int gap = checked("--every", new Whole(1, Experiment.MOST_STEPS), every);
        if (sharpness && !json) throw new InputException("cli.sharpnessNeedsJson");
        Experiment experiment = DocumentFile.readRace(file).experiment();
        if (steps != null) experiment = experiment.withSteps(checked("--steps", Experiment.STEPS.kind(), steps));
        if (seed != null) experiment = experiment.withSeed(checked("--seed", Experiment.SEED.kind(), seed));
        long started = System.nanoTime();
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Summary.of(experiment, sharpness));
        } else {
            TraceCsv.write(experiment, gap, out);
        }
        spec.commandLine()
                .getErr()
                .println(Text.of("cli.took", Numbers.brief((double) (System.nanoTime() - started) / 1e9)));
        return 0;
    }

    static <T> T checked(String option, Kind<T> kind, Object value) {
        try {
            return kind.read(value);
        } catch (InputException e) {
            throw e.under(option);
        }
    }
}
