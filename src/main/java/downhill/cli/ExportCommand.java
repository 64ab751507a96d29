package downhill.cli;

import downhill.backprop.Backprop;
import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.document.RaceDocument;
import downhill.export.Export;
import downhill.export.ExportOptions;
import downhill.setting.Json;
import downhill.setting.Kind;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a picture, a table or a script without a display. */
@Command(name = "export")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExportCommand implements Runnable {
    @Parameters(paramLabel = "FILE", descriptionKey = "cli.experiment")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            descriptionKey = "cli.export.output")
    private Path output;

    @Option(names = "--figure", paramLabel = "NAME", descriptionKey = "cli.export.figure")
    private @Nullable String figure;

    @Option(names = "--size", paramLabel = "WxH", descriptionKey = "cli.export.size")
    private @Nullable String size;

    @Option(names = "--theme", paramLabel = "NAME", descriptionKey = "cli.export.theme")
    private @Nullable String theme;

    @Option(names = "--step", paramLabel = "N", descriptionKey = "cli.export.step")
    private @Nullable Long step;

    @Option(names = "--seconds", paramLabel = "N", descriptionKey = "cli.export.seconds")
    private @Nullable Long seconds;

    @Option(names = "--table", paramLabel = "NAME", descriptionKey = "cli.export.table")
    private @Nullable String table;

    private Settings options = Settings.NONE;

    @Override
    public void run() {
        options = options.with(
                ExportOptions.FORMAT,
                Stream.of(ExportOptions.Format.values())
                        .filter(format -> format.names(output))
                        .findFirst()
                        .orElseThrow(() -> new InputException("export.extension").in(output)));
        take("--figure", ExportOptions.FIGURE, figure);
        take("--theme", ExportOptions.THEME, theme);
        take("--seconds", ExportOptions.SECONDS, seconds);
        take("--table", ExportOptions.TABLE, table);
        if (size != null) {
            Matcher sides = Pattern.compile("(\\d+)[xX×](\\d+)").matcher(size);
            if (!sides.matches()) throw Kind.expected(size, "export.sizeLike").under("--size");
            take("--size", ExportOptions.WIDTH, Double.valueOf(sides.group(1)));
            take("--size", ExportOptions.HEIGHT, Double.valueOf(sides.group(2)));
        }
        Document document = atStep(DocumentFile.read(file));
        if (isOwnTable()) throw new InputException("export.ownTable").in(output);
        new Export(document, options, _ -> {}).save(output);
    }

    /** It is easy to type {@code points.downhill -o points.csv}, where points.csv holds the data. */
    private boolean isOwnTable() {
        try {
            return Json.parse(TextFiles.read(file)) instanceof Map<?, ?> json
                    && json.get("data") instanceof Map<?, ?> data
                    && data.get("file") instanceof String name
                    && Files.isSameFile(file.resolveSibling(name), output);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    private <T> void take(String option, Setting<T> setting, @Nullable Object given) {
        if (given != null) options = options.with(setting, RunCommand.checked(option, setting.kind(), given));
    }

    private Document atStep(Document document) {
        return switch (document) {
            case RaceDocument race ->
                new RaceDocument(
                        race.experiment(),
                        race.view(),
                        step(race.playhead(), race.experiment().steps()));
            case BackpropDocument graph -> {
                Backprop state = graph.state();
                yield new BackpropDocument(state.with(
                                Backprop.STEP,
                                step(state.walk().step(), state.walk().lastStep()))
                        .settings());
            }
        };
    }

    /** A file that was not saved on its way is shown at its end. */
    private int step(int saved, int last) {
        return step != null ? RunCommand.checked("--step", new Whole(0, last), step) : saved > 0 ? saved : last;
    }
}
