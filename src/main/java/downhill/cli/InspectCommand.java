package downhill.cli;

import downhill.analysis.CriticalPoint;
import downhill.analysis.CriticalPoints;
import downhill.experiment.ExperimentFile;
import downhill.export.CriticalReport;
import downhill.surface.Surface;
import downhill.text.InputException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Describes a file without running it. */
@Command(name = "inspect")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", descriptionKey = "cli.inspect.file")
    private Path file;

    @Option(names = "--json", descriptionKey = "cli.list.json")
    private boolean json;

    @Override
    public void run() {
        if (!(ExperimentFile.read(file).problem() instanceof Surface surface)) {
            throw new InputException("critical.needsSurface").in(file);
        }
        List<CriticalPoint> points = CriticalPoints.of(surface);
        spec.commandLine().getOut().println(json ? CriticalReport.json(points) : CriticalReport.text(points));
    }
}
