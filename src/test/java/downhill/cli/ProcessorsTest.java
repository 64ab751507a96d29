package downhill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A result does not depend on how many cores there are, nor on how wide their vectors are. */
class ProcessorsTest {
    private static final String RACE = """
            {"steps": 150, "data": {"name": "moons", "size": 80}, "network": {"hidden": [9, 5], "activation": "relu", "dropout": 0.1},
             "runners": [{"optimizer": "adam"}, {"optimizer": "sgd", "lr": 1e100}, {"optimizer": "momentum", "batch": 3},
                         {"optimizer": "rmsprop", "batch": "full"}, {"optimizer": "adagrad"}]}
            """;

    @TempDir
    Path folder;

    private String on(int cores, Object... arguments) throws Exception {
        Invocation done = Invocation.inOwnJvm(List.of("-XX:ActiveProcessorCount=" + cores), arguments);
        assertThat(done.exit()).as(done.err()).isZero();
        return done.out();
    }

    @Test
    void aTraceIsTheSameOnOneCoreAndOnMany() throws Exception {
        Path file = Files.writeString(folder.resolve("race.downhill"), RACE);
        assertThat(on(4, "run", file, "--every", 7))
                .isEqualTo(on(1, "run", file, "--every", 7))
                .contains("\nAdam,147,", "\nAdaGrad,150,")
                .doesNotContain("\nSGD,150,");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 16})
    void aSummaryIsTheSameWithNarrowerVectors(int bytes) throws Exception {
        Path file = Files.writeString(folder.resolve("race.downhill"), RACE);
        List<String> narrow = List.of("--add-modules=jdk.incubator.vector", "-XX:MaxVectorSize=" + bytes);
        assertThat(Invocation.inOwnJvm(narrow, "run", file, "--json", "--steps", 20)
                        .out())
                .startsWith("{\"runners\"")
                .isEqualTo(Invocation.of("run", file, "--json", "--steps", 20).out());
    }

    @Test
    void theCurvesOfARaceAreTheSameOnOneCoreAndOnMany() throws Exception {
        Path file = Files.writeString(folder.resolve("race.downhill"), RACE);
        on(1, "export", file, "-o", folder.resolve("one.svg"), "--step", 100);
        on(4, "export", file, "-o", folder.resolve("many.svg"), "--step", 100);
        assertThat(folder.resolve("many.svg")).hasSameBinaryContentAs(folder.resolve("one.svg"));
    }
}
