package downhill.export;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import downhill.analysis.Job;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.experiment.Sample;
import downhill.optimizer.Objective;
import downhill.optimizer.Split;
import downhill.setting.Settings;
import downhill.surface.Surface;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A race as a table, with a row for each runner and step. It is written as it is run, in constant memory. */
public final class TraceCsv {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private record Field(String name, ToDoubleFunction<Sample> value) {}

    private TraceCsv() {}

    /** Writes step 0, every {@code every}-th step, and the last. */
    public static void write(Experiment experiment, int every, Writer out, DoubleConsumer progress) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        List<Field> fields = fields(experiment);
        csv.writeRecord(
                Stream.concat(Stream.of("runner", "step"), fields.stream().map(Field::name))
                        .toList());
        List<Runner> runners = experiment.racing();
        // The runner that is being written, and the next ones, which meanwhile run on the other cores.
        Deque<Sampler> running = new ArrayDeque<>();
        for (int written = 0; written < runners.size(); ) {
            while (running.size() < Math.min(CORES, runners.size() - written)) {
                running.add(new Sampler(experiment, runners.get(written + running.size()), every));
            }
            Job.here().check();
            running.parallelStream().forEach(Sampler::runSlice);
            progress.accept(
                    (written + running.stream().mapToDouble(Sampler::share).sum()) / runners.size());
            String name = asText(running.element().name());
            for (Sample sample : running.element().take()) {
                var row = csv.writeRecord().writeField(name).writeField(Integer.toString(sample.step()));
                fields.forEach(field -> row.writeField(cell(field.value.applyAsDouble(sample))));
                row.endRecord();
            }
            if (running.element().isFinished()) {
                running.remove();
                written++;
            }
        }
        csv.flush();
    }

    private static List<Field> fields(Experiment experiment) {
        Objective objective = experiment.problem().objective(experiment.seed(), Settings.NONE);
        boolean classes = objective.score(Split.TRAIN, objective.start()).hasAccuracy();
        boolean validated = objective.score(Split.VALIDATION, objective.start()).exists();
        List<Field> fields = new ArrayList<>();
        fields.add(new Field("loss", sample -> sample.train().loss()));
        if (classes) fields.add(new Field("accuracy", sample -> sample.train().accuracy()));
        if (validated)
            fields.add(new Field("validationLoss", sample -> sample.validation().loss()));
        if (validated && classes)
            fields.add(new Field(
                    "validationAccuracy", sample -> sample.validation().accuracy()));
        fields.add(new Field("gradientNorm", Sample::gradientNorm));
        fields.add(new Field("lr", Sample::rate));
        if (experiment.problem() instanceof Surface) {
            fields.add(new Field("x", sample -> sample.position().x()));
            fields.add(new Field("y", sample -> sample.position().y()));
        }
        return fields;
    }

    static String cell(double value) {
        return Double.isFinite(value) ? Double.toString(value) : "";
    }

    /** A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text. */
    static String asText(String words) {
        return !words.matches("[+-]?\\d+(\\.\\d+)?") && words.matches("(?s)\\s*[=+\\-@].*") ? "'" + words : words;
    }
}
