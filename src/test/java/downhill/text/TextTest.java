package downhill.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.figure.Type;
import downhill.setting.Json;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    private static final Path BUNDLES = Path.of("src/main/resources/downhill/text");
    private static final Pattern ARGUMENT = Pattern.compile("%(?:(\\d)\\$)?s");

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static Map<String, String> texts(boolean chinese) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : files(BUNDLES.toString(), ".properties")) {
            if (file.toString().contains("_zh_TW") != chinese) continue;
            Properties bundle = new Properties();
            bundle.load(new StringReader(Files.readString(file)));
            bundle.stringPropertyNames().forEach(key -> texts.put(key, bundle.getProperty(key)));
        }
        return texts;
    }

    private static Set<Integer> arguments(String text) {
        AtomicInteger next = new AtomicInteger();
        return ARGUMENT.matcher(text)
                .results()
                .map(found -> found.group(1) == null ? next.incrementAndGet() : Integer.parseInt(found.group(1)))
                .collect(Collectors.toSet());
    }

    @Test
    void everyTextIsInBothLanguagesWithTheSameArguments() throws IOException {
        Map<String, String> chinese = texts(true);
        assertThat(chinese.keySet()).containsExactlyElementsOf(texts(false).keySet());
        texts(false)
                .forEach((key, english) ->
                        assertThat(arguments(chinese.get(key))).as(key).isEqualTo(arguments(english)));
    }

    @Test
    void everyKeyThatTheSourceNamesHasAText() throws IOException {
        Pattern use = Pattern.compile(
                "(?:Text\\.of|InputException|Nodes\\.(?:label|button|iconButton)|Command\\.of)\\(\\s*\"(\\w+\\.[\\w.-]*\\w)\"\\s*[,)]");
        Set<String> named = new TreeSet<>();
        for (Path source : files("src/main/java", ".java")) {
            use.matcher(Files.readString(source)).results().forEach(found -> named.add(found.group(1)));
        }
        assertThat(named).hasSizeGreaterThan(300).isSubsetOf(texts(false).keySet());
    }

    @Test
    void theBundledFontHasEveryGlyphOfEveryTextAndLesson() throws IOException {
        StringBuilder all = new StringBuilder(String.join("", texts(false).values())
                + String.join("", texts(true).values()));
        for (Path lesson : files("assets", ".lesson")) all.append(Files.readString(lesson));
        for (Path scene : files("assets", ".downhill")) all.append(Files.readString(scene));
        for (Type type : List.of(Type.BODY, Type.LABEL)) {
            java.awt.Font font = type.font();
            assertThat(all.codePoints()
                            .filter(code -> code != '\n' && !font.canDisplay(code))
                            .distinct()
                            .mapToObj(Character::toString))
                    .isEmpty();
        }
    }

    @Test
    void everyTextOfEveryLessonIsInBothLanguages() throws IOException {
        for (Path lesson : files("assets/lessons", ".lesson"))
            assertBilingual(Json.parse(Files.readString(lesson)), lesson.toString());
    }

    private static void assertBilingual(Object json, String place) {
        if (json instanceof List<?> items) items.forEach(item -> assertBilingual(item, place));
        if (!(json instanceof Map<?, ?> object)) return;
        assertThat(object.containsKey("en")).as(place).isEqualTo(object.containsKey("zh-TW"));
        object.forEach((key, value) -> {
            if (List.of("title", "summary", "text", "outcome").contains(key.toString()))
                assertThat(value).as(place).isInstanceOf(Map.class);
            assertBilingual(value, place + " " + key);
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,01 | 0.01", "−2.5e-3 | -0.0025", ".5 | 0.5", "+3. | 3"})
    void aNumberIsUnderstoodHoweverItIsTyped(String typed, double expected) {
        assertThat(Numbers.parse(typed)).isEqualTo(expected);
    }

    @Property(seed = "1")
    void aNumberShownInFullReadsBackTheSame(@ForAll long bits) {
        double value = Double.longBitsToDouble(bits * 0x9e3779b97f4a7c15L);
        Assume.that(Double.isFinite(value));
        assertThat(Numbers.parse(Numbers.brief(value, 17))).isCloseTo(value, within(0.0));
    }
}
