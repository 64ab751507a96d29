package downhill.document;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.backprop.Passes;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.lesson.Exhibit;
import downhill.lesson.Lesson;
import downhill.lesson.LessonFile;
import downhill.lesson.LessonStep;
import downhill.setting.Json;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Files as version 0.1.0 saved them. Every later version must open them and give the same bits, so neither the files nor
 * their fingerprints may be renewed. That the numbers are right is for other tests to show.
 */
class FormatOneTest {
    static final Path FILES = Path.of("src/test/resources/format-1");

    @ParameterizedTest
    @CsvSource({
        "fork, 1fa973ba40ae78b7",
        "formula, 18621fddb4fce600",
        "samples, 88f1574734938570",
        "painted, 7c9d52ae78d76ee0",
        "table, a665c6f2cb7b1d89",
        "graph, 423faec55a2784bb"
    })
    void aSavedFileOpensWholeAndReplaysToTheSameBits(String name, String fingerprint) throws Exception {
        Path file = FILES.resolve(name + DocumentFile.EXTENSION);
        Document document = DocumentFile.read(file);
        assertHolds(Json.parse(Json.write(document.toJson())), Json.parse(Files.readString(file)), name);
        assertThat(fingerprint(results(document))).as(name).isEqualTo(fingerprint);
    }

    @Test
    void aLessonOpensWholeAndReplaysToTheSameBits() throws Exception {
        Lesson lesson = LessonFile.read(FILES.resolve("rate.lesson"));
        assertThat(lesson.title()).isEqualTo("Too fast");
        assertThat(lesson.steps()).hasSize(2);
        LessonStep first = lesson.steps().get(0);
        LessonStep second = lesson.steps().get(1);
        assertThat(first.question()).isNotNull();
        assertThat(first.outcome()).startsWith("Each step");
        assertThat(second.formula()).contains("\\eta");
        assertThat(second.show()).containsExactly(Exhibit.STAGE, Exhibit.CHART);
        assertThat(second.controls()).hasSize(1);
        assertThat(second.speed()).isEqualTo(4);
        assertThat(fingerprint(DoubleStream.concat(results(first.document()), results(second.document()))))
                .as("lesson")
                .isEqualTo("bf963d6a9588509a");
    }

    /** A later version may add keys, but may lose none. */
    private static void assertHolds(Object opened, Object saved, String place) {
        if (saved instanceof Map<?, ?> object) {
            object.forEach((key, value) -> assertHolds(((Map<?, ?>) opened).get(key), value, place + "." + key));
        } else if (saved instanceof List<?> items) {
            assertThat((List<?>) opened).as(place).hasSameSizeAs(items);
            for (int i = 0; i < items.size(); i++) assertHolds(((List<?>) opened).get(i), items.get(i), place);
        } else {
            assertThat(opened).as(place).isEqualTo(saved);
        }
    }

    private static DoubleStream results(Document document) {
        if (document instanceof RaceDocument race)
            return results(race.at(race.experiment().steps()).snapshot());
        Passes passes = ((BackpropDocument) document).state().passes();
        return IntStream.range(0, passes.circuit().size())
                .boxed()
                .flatMapToDouble(node -> DoubleStream.of(passes.value(node), passes.gradient(node)));
    }

    static DoubleStream results(Snapshot race) {
        assertThat(race.runners()).isNotEmpty().noneMatch(Progress::diverged);
        return race.runners().stream()
                .flatMap(runner ->
                        Stream.of(runner.descent().theta, runner.descent().gradient, new double[] {runner.loss()}))
                .flatMapToDouble(Arrays::stream);
    }

    private static String fingerprint(DoubleStream numbers) throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        numbers.forEachOrdered(number -> digest.update(
                ByteBuffer.allocate(Double.BYTES).putDouble(number).array()));
        return HexFormat.of().formatHex(digest.digest(), 0, 8);
    }
}
