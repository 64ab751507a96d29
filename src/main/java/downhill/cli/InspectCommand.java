package downhill.cli;

import downhill.analysis.CriticalPoint;
import downhill.analysis.CriticalPoints;
import downhill.data.Table;
import downhill.data.TableReader;
import downhill.document.DocumentFile;
import downhill.export.CriticalReport;
import downhill.export.TableReport;
import downhill.setting.Settings;
import downhill.surface.Surface;
import downhill.text.InputException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

    @Option(names = "--encoding", paramLabel = "NAME", descriptionKey = "cli.inspect.encoding")
    private @Nullable String encoding;

    @Option(names = "--decimal", paramLabel = "point|comma", descriptionKey = "cli.inspect.decimal")
    private @Nullable String decimal;

    @Option(names = "--header", arity = "1", paramLabel = "true|false", descriptionKey = "cli.inspect.header")
    private @Nullable Boolean header;

    @Override
    public void run() {
        spec.commandLine().getOut().println(TableReader.isTable(file) ? table() : surface());
    }

    private String table() {
        Settings options = Settings.NONE;
        if (encoding != null) options = options.with(TableReader.ENCODING, encoding);
        if (decimal != null)
            options = options.with(
                    TableReader.DECIMAL, RunCommand.checked("--decimal", TableReader.DECIMAL.kind(), decimal));
        if (header != null) options = options.with(TableReader.HEADER, header);
        Table table = TableReader.read(file, options);
        return json ? TableReport.json(table) : TableReport.text(table);
    }

    private String surface() {
        if (encoding != null || decimal != null || header != null) throw new InputException("cli.tablesOnly");
        if (!(DocumentFile.readRace(file).experiment().problem() instanceof Surface surface)) {
            throw new InputException("critical.needsSurface").in(file);
        }
        List<CriticalPoint> points = CriticalPoints.of(surface);
        return json ? CriticalReport.json(points) : CriticalReport.text(points);
    }
}
