package downhill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.Main;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user may get wrong on the command line, and what they are told. */
class FaultsTest {
    private static final String BOWL = "'surface': {'name': 'bowl'}";

    @TempDir
    static Path folder;

    private static void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text.replace('\'', '"'));
    }

    @BeforeAll
    static void writeFiles() throws IOException {
        write("good.downhill", "{" + BOWL + "}");
        write("cut.downhill", "{'surface': {'formu");
        write("empty.downhill", "");
        write("nested.downhill", "[".repeat(100_000));
        write("key.downhill", "{" + BOWL + ", 'veiw': {}}");
        write("newer.downhill", "{'format': 2, 'hologram': true}");
        write("beta.downhill", "{" + BOWL + ", 'runners': [{'optimizer': 'adam', 'beta1': 1}]}");
        write("rate.downhill", "{" + BOWL + ", 'runners': [{'optimizer': 'sgd', 'lr': -1}]}");
        for (int depth : List.of(1000, 100_000)) {
            write(
                    "deep" + depth + ".downhill",
                    "{'surface': {'formula': '" + "(".repeat(depth) + "x" + ")".repeat(depth) + "'}}");
        }
        write("wide.downhill", "{'data': {}, 'network': {'hidden': [1000000]}}");
        write("large.downhill", "{'data': {}, 'network': {'hidden': [4096, 4096]}}");
        write("column.downhill", "{'data': {'file': 'good.csv', 'target': 'z'}}");
        write("folds.downhill", "{'data': {'file': 'good.csv', 'fold': 1, 'folds': 50}}");
        write("root.downhill", "{'seed': 3, 'steps': 1, 'data': {'formula': 'sqrt(x + 0.9)', 'size': 10}}");
        write("good.csv", "a,b,kind\n1.5,3,p\n2.5,1,q\n0.5,7,p\n4.5,2,q\n");
        write("header.csv", "a,b,kind\n");
        write("alike.csv", "a,kind\n1.5,p\n2.5,p\n0.5,p\n4.5,p\n");
        write("labels.csv", "label,a,b\n1,1.5,3\n1,2.5,1\n1,0.5,7\n1,4.5,2\n");
        Files.writeString(folder.resolve("big5.csv"), "身高,類別\n1,甲\n2,乙\n", Charset.forName("Big5"));
        for (String table : List.of("header", "alike", "labels", "big5", "absent")) {
            write(table + ".downhill", "{'data': {'file': '" + table + ".csv'}}");
        }
        Files.writeString(folder.resolve("utf16.downhill"), "{\"data\": {}}", StandardCharsets.UTF_16);
        write("short.lesson", "{'title': 'Short', 'steps': [{'experiment': {" + BOWL + "}}]}");
        Files.createDirectory(folder.resolve("folder.png"));
    }

    /** A lone file is given to each command that reads one. A word with a dot in it is a file. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cut.downhill                            | cut.downhill: line 1, column 20: not valid JSON
            empty.downhill                          | the file is empty
            nested.downhill                         | maximum allowed (32)
            key.downhill                            | "veiw"; the keys here are format, seed, steps, surface, data, network, runners, view
            newer.downhill                          | format 2, from a newer Downhill
            beta.downhill                           | runners[0].beta1: must be a number that is at least 0 and below 1
            rate.downhill                           | runners[0].lr: must be a number from 0
            deep1000.downhill                       | 200
            deep100000.downhill                     | at most 10,000 characters
            wide.downhill                           | hidden[0]: must be a whole number from 1 to 4,096
            large.downhill                          | 2,000,000
            column.downhill                         | there is no column "z"
            header.downhill                         | no rows under its header
            alike.downhill                          | at least two classes, but "kind" has fewer
            labels.downhill                         | at least two classes, but "label" has fewer
            folds.downhill                          | more folds (50) than rows
            big5.downhill                           | big5.csv: the file is not UTF-8
            utf16.downhill                          | save it as UTF-8
            absent.downhill                         | absent.csv: there is no such file
            short.lesson                            | this is a lesson
            folder.png                              | this is a folder
            run good.csv                            | if it is a table, name it in one
            run root.downhill --seed 0              | root.downhill: --seed 0:
            run good.downhill --steps many          | is not a long; see "downhill run --help"
            run                                     | FILE
            rum good.downhill                       | there is no command "rum"
            inspect good.csv --decimal dot          | --decimal: must be one of point, comma
            inspect good.downhill --encoding Big5   | go with a table
            export good.downhill -o absent/a.png    | no such folder
            export good.downhill -o good.csv/a.png  | a.png: the
            export good.downhill -o folder.png      | this is a folder
            export good.downhill -o a.jpg           | must end in .png
            """)
    void badInputExitsWithTwoAndOneLineThatNamesTheCause(String given, String cause) {
        List<String> commands = given.matches("\\S+\\.\\w+")
                ? List.of("run " + given, "inspect " + given, "export " + given + " -o out.png")
                : List.of(given);
        for (String command : commands) {
            Invocation done = Invocation.of(Stream.of(command.split(" "))
                    .map(word -> word.contains(".") ? folder.resolve(word) : word)
                    .toArray());
            assertThat(done.exit()).as(command).isEqualTo(2);
            assertThat(done.err()).as(command).hasLineCount(1).contains(cause);
            assertThat(done.out()).as(command).isEmpty();
        }
        assertThat(folder.resolve("out.png")).doesNotExist();
    }

    @Test
    void aTraceOfABillionStepsEndsWhenItsReaderDoes() throws Exception {
        Process process = Invocation.start(
                Main.class, List.of(), "run", folder.resolve("good.downhill"), "--steps", 1_000_000_000);
        try {
            assertThat(process.getInputStream().readNBytes(6))
                    .asString(StandardCharsets.UTF_8)
                    .isEqualTo("runner");
            process.getInputStream().close();
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).isEqualTo(2);
            assertThat(process.errorReader(StandardCharsets.UTF_8).lines())
                    .singleElement()
                    .asString()
                    .contains("could not be written");
        } finally {
            process.destroy();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--every=100000"})
    void tenMillionStepsRunInASmallHeap(String output) throws Exception {
        write("long.downhill", "{'steps': 10000000, " + BOWL + ", 'runners': [{'optimizer': 'adam'}]}");
        Invocation done = Invocation.inOwnJvm(List.of("-Xmx32m"), "run", folder.resolve("long.downhill"), output);
        assertThat(done.exit()).as(done.err()).isZero();
        assertThat(done.out()).contains("10000000,");
    }

    @Test
    void aSummaryOfManyWideNetworksIsPrintedFromASmallHeap() throws Exception {
        String runners = String.join(",", Collections.nCopies(30, "{'optimizer': 'sgd'}"));
        write(
                "many.downhill",
                "{'steps': 0, 'data': {'size': 20}, 'network': {'hidden': [160, 160]}, 'runners': [" + runners + "]}");
        Invocation done = Invocation.inOwnJvm(
                List.of("-Xmx64m", "-XX:ActiveProcessorCount=2"), "run", folder.resolve("many.downhill"), "--json");
        assertThat(done.exit()).as(done.err()).isZero();
    }
}
