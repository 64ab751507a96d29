package downhill.document;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.cli.Invocation;
import downhill.export.Export;
import downhill.export.ExportOptions;
import downhill.network.Training;
import downhill.setting.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** German has a decimal comma, and Turkish a dotless i. Each has a JVM of its own, so that constants are covered too. */
class LocaleTest {
    @Test
    void aGermanOrTurkishLocaleChangesNoSavedOrExportedFile(@TempDir Path folder) throws Exception {
        for (String language : List.of("en", "de", "tr")) {
            Invocation done = Invocation.awaited(Invocation.start(
                    Everything.class,
                    List.of("-Djava.awt.headless=true", "-Duser.language=" + language, "-Duser.country="),
                    Files.createDirectory(folder.resolve(language))));
            assertThat(done.exit()).as(done.err()).isZero();
        }
        String[] names = folder.resolve("en").toFile().list();
        assertThat(names).contains("table.downhill", "table.py", "table.predictions.csv", "fork.gif", "graph.svg");
        for (String name : names) {
            for (String language : List.of("de", "tr")) {
                assertThat(folder.resolve(language).resolve(name))
                        .hasSameBinaryContentAs(folder.resolve("en").resolve(name));
            }
        }
    }

    /** Saves and exports each kind of document into a folder. */
    static final class Everything {
        private Everything() {}

        public static void main(String[] arguments) {
            Path folder = Path.of(arguments[0]);
            Settings small = Settings.NONE
                    .with(ExportOptions.WIDTH, 320)
                    .with(ExportOptions.HEIGHT, 200)
                    .with(ExportOptions.SECONDS, 1);
            for (String name : List.of("fork", "formula", "samples", "painted", "table", "graph")) {
                Document document = DocumentFile.read(FormatOneTest.FILES.resolve(name + DocumentFile.EXTENSION));
                DocumentFile.write(document, folder.resolve(name + DocumentFile.EXTENSION));
                for (ExportOptions.Format format : ExportOptions.formats(document)) {
                    // An SVG has the same text as pixels do, so one document is enough for those.
                    if (format.isPicture() && format != ExportOptions.Format.SVG && !name.equals("fork")) continue;
                    new Export(document, small.with(ExportOptions.FORMAT, format), _ -> {})
                            .save(folder.resolve(name + format.extension()));
                }
                if (document instanceof RaceDocument race && race.experiment().problem() instanceof Training) {
                    Settings predictions = Settings.NONE
                            .with(ExportOptions.FORMAT, ExportOptions.Format.CSV)
                            .with(ExportOptions.TABLE, ExportOptions.Rows.PREDICTIONS);
                    new Export(document, predictions, _ -> {}).save(folder.resolve(name + ".predictions.csv"));
                }
            }
        }
    }
}
