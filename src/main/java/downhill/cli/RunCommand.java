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
    private static final long DELIVERY_NANOS = 100_000_000;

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

    private long delivered = System.nanoTime();

    @Override
    public Integer call() throws IOException {
        int gap = checked("--every", new Whole(1, Experiment.MOST_STEPS), every);
        if (sharpness && !json) throw new InputException("cli.sharpnessNeedsJson");
        Experiment experiment = DocumentFile.readRace(file).experiment();
        if (steps != null) experiment = experiment.withSteps(checked("--steps", Experiment.STEPS.kind(), steps));
        if (seed != null) experiment = reseeded(experiment, checked("--seed", Experiment.SEED.kind(), seed));
        long started = System.nanoTime();
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            Summary.write(experiment, sharpness, out);
            out.println();
        } else {
            TraceCsv.write(experiment, gap, out, _ -> deliverNowAndThen(out));
        }
        Cli.deliver(out);
        spec.commandLine()
                .getErr()
                .println(Text.of("cli.took", Numbers.brief((double) (System.nanoTime() - started) / 1e9)));
        return 0;
    }

    /** Made-up points move with the seed, perhaps to where their formula has no value. */
    private Experiment reseeded(Experiment experiment, int newSeed) {
        try {
            return experiment.withSeed(newSeed).checked();
        } catch (InputException e) {
            throw e.in("--seed " + newSeed).in(file);
        }
    }

    /** A long trace appears as it is run, and ends when its reader does. */
    private void deliverNowAndThen(PrintWriter out) {
        if (System.nanoTime() - delivered < DELIVERY_NANOS) return;
        Cli.deliver(out);
        delivered = System.nanoTime();
    }

    static <T> T checked(String option, Kind<T> kind, Object value) {
        try {
            return kind.read(value);
        } catch (InputException e) {
            throw e.under(option);
        }
    }
}
