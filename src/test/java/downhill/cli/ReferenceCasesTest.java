package downhill.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.optimizer.Vectors;
import downhill.setting.Json;
import downhill.surface.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The answers were computed in float64 with PyTorch 2.10's autograd and {@code torch.optim}. */
class ReferenceCasesTest {
    private static final Path CASES = Path.of("src/test/resources/reference");
    private static final String SUFFIX = ".expected.json";
    private static final double TOLERANCE = 1e-9;
    private static final Map<String, Double> LOOSER =
            Map.of("gradient", 1e-8, "sharpness", 1e-4, "criticalPoints", 1e-6);

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.replace(SUFFIX, ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void agreesWithPyTorch(String name) throws IOException {
        Map<?, ?> reference = (Map<?, ?>) Json.parse(Files.readString(CASES.resolve(name + SUFFIX)));
        List<Object> command = new ArrayList<>((List<?>) reference.get("command"));
        command.add(1, CASES.resolve(name + ".downhill"));
        Invocation done = Invocation.of(command.toArray());
        assertThat(done.exit()).as(done.err()).isZero();
        assertAgrees(reference.get("output"), Json.parse(done.out()), name, TOLERANCE);
    }

    private static void assertAgrees(Object wanted, Object actual, String place, double tolerance) {
        switch (wanted) {
            case Map<?, ?> object ->
                object.forEach((key, value) -> assertAgrees(
                        value,
                        ((Map<?, ?>) actual).get(key),
                        place + "." + key,
                        LOOSER.getOrDefault(key.toString(), tolerance)));
            case List<?> items -> {
                List<?> found = (List<?>) actual;
                assertThat(found).as(place).hasSameSizeAs(items);
                for (int i = 0; i < items.size(); i++) {
                    Object match = place.endsWith("criticalPoints") && items.size() > 1
                            ? nearest(items.get(i), found)
                            : found.get(i);
                    assertAgrees(items.get(i), match, place + "[" + i + "]", tolerance);
                }
            }
            case Double number ->
                assertThat(((Number) actual).doubleValue())
                        .as(place)
                        .isCloseTo(number, within(tolerance * (1 + Math.abs(number))));
            default -> assertThat(actual).as(place).isEqualTo(wanted);
        }
    }

    private static Object nearest(Object wanted, List<?> found) {
        Function<Object, double[]> point =
                entry -> Position.KIND.read(((Map<?, ?>) entry).get("point")).toArray();
        return Collections.min(
                found, Comparator.comparingDouble(each -> Vectors.distance(point.apply(each), point.apply(wanted))));
    }
}
