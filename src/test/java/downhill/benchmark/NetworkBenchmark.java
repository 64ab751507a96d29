package downhill.benchmark;

import downhill.analysis.CrossValidation;
import downhill.analysis.Examination;
import downhill.analysis.SeedSpread;
import downhill.analysis.Sharpness;
import downhill.analysis.Slicer;
import downhill.data.DataSource;
import downhill.data.Table;
import downhill.data.TableReader;
import downhill.document.DocumentFile;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.export.Export;
import downhill.export.ExportOptions;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.data.DecisionMap;
import downhill.network.Training;
import downhill.setting.Group;
import downhill.setting.Json;
import downhill.setting.Settings;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;

/**
 * How long the Networks screen's large jobs take, with the five usual runners and 1,000 steps. Each is timed twice.
 * Arguments name the data: a built-in set, or the shape of a made-up table, such as 100000x20.
 */
public final class NetworkBenchmark {
    private static final List<String> USUAL = List.of("spirals", "digits", "100000x20", "10000x200");

    private NetworkBenchmark() {}

    public static void main(String[] names) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Files.createDirectories(Path.of("target", "benchmark-files"));
        for (String name : names.length > 0 ? List.of(names) : USUAL) {
            Experiment race = raceOn(name, folder);
            Snapshot end = Snapshot.of(race, 1000);
            analyse(name, end);
            write(name, end, folder);
        }
    }

    static Experiment raceOn(String name, Path folder) throws IOException {
        DataSource data = name.matches("\\d+x\\d+")
                ? imported(name, folder.resolve("table.csv"))
                : DataSource.of(DataSource.BUILT_IN.read(name));
        return Experiment.race(new Training(data, Settings.NONE), 1000);
    }

    private static DataSource imported(String shape, Path file) throws IOException {
        int columns = Integer.parseInt(shape.substring(shape.indexOf('x') + 1));
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int column = 1; column < columns; column++) out.write("sensor " + column + ",");
            out.write("label\n");
            for (int row = Integer.parseInt(shape.substring(0, shape.indexOf('x'))); row > 0; row--) {
                double[] x = random.doubles(columns - 1, -2, 2).toArray();
                for (double value : x) out.write(Math.rint(1000 * value) / 1000 + ",");
                out.write(x[0] * x[1] + x[2] > random.nextDouble() ? "sound\n" : "worn\n");
            }
        }
        SurfaceBenchmark.time(shape, "read the table", () -> TableReader.read(file));
        Table table = TableReader.read(file);
        SurfaceBenchmark.time(
                shape, "split and scale", () -> DataSource.of(table).dataset(0));
        return DataSource.of(table);
    }

    private static void analyse(String name, Snapshot end) {
        Experiment race = end.experiment();
        Progress sgd = end.runners().get(0);
        Figure map = new DecisionMap(new Moment(end, Settings.NONE), 0, true);
        SurfaceBenchmark.time(name, "decision map", () -> Raster.of(map, 560, 640, 1, Theme.LIGHT));
        SurfaceBenchmark.time(name, "why is it stuck?", () -> Examination.of(race, sgd, _ -> {}));
        SurfaceBenchmark.time(
                name, "landscape slice", () -> new Slicer(race, 4, Slicer.Cut.ONE_PATH, 0).slice(_ -> {}, _ -> {}));
        SurfaceBenchmark.time(name, "sharpness", () -> Sharpness.along(race, sgd.runner(), _ -> {}));
        SurfaceBenchmark.time(name, "5-fold validation", () -> CrossValidation.run(race, 5, _ -> {}));
        SurfaceBenchmark.time(name, "10 seeds", () -> SeedSpread.run(race, 10, _ -> {}));
    }

    private static void write(String name, Snapshot end, Path folder) {
        RaceDocument document = new RaceDocument(end.experiment(), Settings.NONE, end.step());
        Path saved = folder.resolve("saved" + DocumentFile.EXTENSION);
        SurfaceBenchmark.time(name, "save", () -> DocumentFile.write(document, saved));
        SurfaceBenchmark.time(name, "open", () -> DocumentFile.read(saved));
        BiConsumer<String, String> export = (job, options) -> {
            Settings chosen = Group.of(
                            ExportOptions.FORMAT, ExportOptions.WIDTH, ExportOptions.HEIGHT, ExportOptions.TABLE)
                    .read(Json.parse(options.replace('\'', '"')));
            SurfaceBenchmark.time(
                    name,
                    job,
                    () -> new Export(document, chosen, _ -> {}).knowing(end).save(folder.resolve("export")));
        };
        export.accept("PNG, 3840 × 2160", "{'format': 'png', 'width': 3840, 'height': 2160}");
        export.accept("SVG", "{'format': 'svg'}");
        export.accept("GIF", "{'format': 'gif'}");
        export.accept("predictions", "{'format': 'csv', 'table': 'predictions'}");
        export.accept("PyTorch script", "{'format': 'py'}");
    }
}
