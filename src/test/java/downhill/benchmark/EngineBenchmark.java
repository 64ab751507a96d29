package downhill.benchmark;

import downhill.experiment.Experiment;
import downhill.experiment.Experiments;
import downhill.experiment.Run;
import downhill.setting.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole training updates a second, on one thread. One output means MSE and SGD; several, cross-entropy and Adam. */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class EngineBenchmark {
    /** Layers, batch size and activation. */
    @Param({"2-8-8-1:10:tanh", "2-32-32-3:32:tanh", "64-128-64-10:64:relu"})
    public String workload;

    private Run run;

    public static void main(String[] options) throws IOException {
        org.openjdk.jmh.Main.main(options);
    }

    @Setup
    public void begin() throws IOException {
        List<String> parts = List.of(workload.split(":", -1));
        List<Integer> layers =
                Stream.of(parts.get(0).split("-", -1)).map(Integer::valueOf).toList();
        int outputs = layers.getLast();
        Random random = new Random(0);
        StringBuilder table = new StringBuilder();
        for (int column = 0; column < layers.get(0); column++)
            table.append("x").append(column).append(',');
        table.append("target\n");
        for (int row = 0; row < Math.max(640, 10 * Integer.parseInt(parts.get(1))); row++) {
            random.doubles(layers.get(0)).forEach(value -> table.append(value).append(','));
            table.append(outputs > 1 ? "c" + row % outputs : random.nextDouble())
                    .append('\n');
        }
        Path file = Files.writeString(Files.createTempFile("benchmark", ".csv"), table);
        Experiment experiment = Experiments.parse("""
                {'data': {'file': %s, 'validation': 0, 'test': 0}, 'network': {'hidden': %s, 'activation': '%s'},
                 'runners': [{'optimizer': '%s', 'lr': 0.001, 'batch': %s}]}
                """.formatted(
                        Json.write(file.toString()),
                        layers.subList(1, layers.size() - 1),
                        parts.get(2),
                        outputs > 1 ? "adam" : "sgd",
                        parts.get(1)));
        Files.delete(file);
        run = new Run(experiment, experiment.runners().get(0));
    }

    @Benchmark
    @Fork(value = 1, jvmArgs = "--add-modules=jdk.incubator.vector")
    public Run vector() {
        return run.advanceTo(run.step() + 1);
    }

    @Benchmark
    @Fork(value = 1, jvmArgs = "-Xshare:auto")
    public Run portable() {
        return vector();
    }
}
