package downhill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @TempDir
    Path folder;

    private Path file(String json) throws IOException {
        return Files.writeString(folder.resolve("test.downhill"), json.replace('\'', '"'));
    }

    @Test
    void aTraceHasTheFirstEveryNthAndLastStepAndKeepsNamesAsText() throws IOException {
        Path file = file(
                "{'surface': {'formula': 'x^2', 'start': [8, 0]}, 'runners': [{'name': '=1+1, ok', 'optimizer': 'sgd', 'lr': 0.25}]}");
        assertThat(Invocation.of("run", file, "--steps", 3, "--every", 2).out()).isEqualTo("""
                runner,step,loss,gradientNorm,lr,x,y
                "'=1+1, ok",0,64.0,16.0,0.25,8.0,0.0
                "'=1+1, ok",2,4.0,4.0,0.25,2.0,0.0
                "'=1+1, ok",3,1.0,2.0,0.25,1.0,0.0
                """);
    }

    @Test
    void divergenceIsAResultAndWhatIsNotFiniteIsNull() throws IOException {
        Invocation done = Invocation.of("run", file("{'surface': {'formula': 'log(x)', 'start': [-1, 0]}}"), "--json");
        assertThat(done.exit()).isZero();
        assertThat(done.out()).contains("\"step\":0,\"status\":\"diverged\",\"loss\":null");
    }

    @Test
    void badInputExitsWithTwoAndOneLineThatNamesTheFile() throws IOException {
        Invocation done = Invocation.of("run", file("{'surface': {'formula': 'x', 'nois': 1}}"));
        assertThat(done.exit()).isEqualTo(2);
        assertThat(done.err()).hasLineCount(1).contains("test.downhill: surface: unknown key \"nois\"");
        assertThat(Invocation.of("run", file("{'data': {}}"), "--steps", -1).err())
                .contains("--steps: must be");
    }

    @Test
    void theSeedOptionChangesWhatIsRandom() throws IOException {
        Path file = file("{'steps': 3, 'seed': 7, 'data': {}}");
        String asFiled = Invocation.of("run", file, "--json").out();
        assertThat(Invocation.of("run", file, "--json", "--seed", 7).out()).isEqualTo(asFiled);
        assertThat(Invocation.of("run", file, "--json", "--seed", 8).out()).isNotEqualTo(asFiled);
    }

    @Test
    void listNamesWhatIsBuiltIn() {
        assertThat(Invocation.of("list", "--json").out())
                .contains("\"two-valleys\"", "\"spirals\"", "\"rmsprop\"", "\"lessons\":[");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Duser.language=de", "-Duser.language=tr"})
    void aJvmWithoutTheVectorApiInAnotherLocalePrintsTheSameBits(String locale) throws Exception {
        Path file =
                file("{'steps': 150, 'data': {'name': 'rings'}, 'network': {'hidden': [13, 9], 'activation': 'tanh'}}");
        assertThat(Invocation.inOwnJvm(List.of(locale), "run", file, "--json").out())
                .startsWith("{\"runners\"")
                .isEqualTo(Invocation.of("run", file, "--json").out());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayOneLinePointsToTheCommandLine() throws Exception {
        Invocation done = Invocation.inOwnJvm(List.of("-Djavafx.cachedir=" + folder));
        assertThat(done.exit()).isEqualTo(2);
        assertThat(done.err().lines().filter(line -> !line.startsWith("WARNING") && !line.isBlank()))
                .singleElement()
                .asString()
                .contains("no display", "--help");
    }
}
