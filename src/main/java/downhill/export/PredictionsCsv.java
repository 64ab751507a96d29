package downhill.export;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import downhill.analysis.Evaluation;
import downhill.analysis.Job;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Scaling;
import downhill.data.Task;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.network.Predictor;
import downhill.network.Training;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What each runner's network says of every row, in the table's own units. */
final class PredictionsCsv {
    private static final int ROWS_AT_ONCE = 4096;

    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

    private final CsvWriter csv;
    private final Dataset data;
    private final List<String> labels;

    private PredictionsCsv(Writer out, Dataset data) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        this.data = data;
        labels = data.classes().stream().map(TraceCsv::asText).toList();
    }

    static void write(Snapshot race, Writer out, DoubleConsumer progress) throws IOException {
        Training training = (Training) race.experiment().problem();
        int seed = race.experiment().seed();
        PredictionsCsv table = new PredictionsCsv(out, training.data().dataset(seed));
        table.header();
        for (Progress runner : race.runners()) {
            progress.accept(
                    (double) race.runners().indexOf(runner) / race.runners().size());
            Predictor predictor =
                    training.predictor(seed, runner.runner().settingsAt(runner.step()), runner.descent().theta);
            for (Split split : Split.values())
                table.rows(TraceCsv.asText(runner.runner().name()), split, predictor);
        }
        table.csv.flush();
    }

    private void header() {
        List<String> names = new ArrayList<>(List.of("runner", "split"));
        data.inputs().forEach(input -> names.add(input.name()));
        names.addAll(List.of(data.target().name(), "prediction"));
        data.classes().forEach(label -> names.add("p(" + label + ")"));
        csv.writeRecord(names.stream().map(TraceCsv::asText).toList());
    }

    private void rows(String runner, Split split, Predictor predictor) {
        Examples examples = data.examples(split);
        for (int from = 0; from < examples.rows(); from += ROWS_AT_ONCE) {
            Job.here().check();
            double[][] inputs = examples.columns(from, Math.min(from + ROWS_AT_ONCE, examples.rows()));
            double[][] outputs = predictor.predict(inputs);
            for (int row = 0; row < outputs[0].length; row++) {
                List<String> cells = new ArrayList<>(List.of(runner, Choice.keyOf(split)));
                for (int i = 0; i < inputs.length; i++)
                    cells.add(original(data.inputs().get(i), inputs[i][row]));
                cells.addAll(verdict(examples.targets()[from + row], outputs, row));
                csv.writeRecord(cells);
            }
        }
    }

    private List<String> verdict(double target, double[][] outputs, int row) {
        if (data.task() == Task.REGRESSION)
            return List.of(
                    original(data.target(), target), TraceCsv.cell(data.target().unscaled(outputs[0][row])));
        return Stream.concat(
                        Stream.of(labels.get((int) target), labels.get(Evaluation.winner(outputs, row))),
                        Arrays.stream(Evaluation.probabilities(outputs, row)).mapToObj(TraceCsv::cell))
                .toList();
    }

    /** Scaling there and back leaves rounding error, which is dropped so that 39.1 reads 39.1 and 0 reads 0. */
    private static String original(Scaling scaling, double scaled) {
        double value = scaling.unscaled(scaled);
        double size = Math.max(Math.abs(value), Math.abs(scaling.mean()));
        if (size == 0 || (scaling.mean() == 0 && scaling.deviation() == 1)) return TraceCsv.cell(value);
        int decimals = 13 - (int) Math.floor(Math.log10(size));
        // Up to here a power of ten is exact, and so the quotient is the double nearest to the decimal.
        if (decimals < 0 || decimals >= POWERS_OF_TEN.length)
            return TraceCsv.cell(new BigDecimal(value)
                    .setScale(decimals, RoundingMode.HALF_EVEN)
                    .doubleValue());
        return TraceCsv.cell(Math.rint(value * POWERS_OF_TEN[decimals]) / POWERS_OF_TEN[decimals] + 0.0);
    }
}
