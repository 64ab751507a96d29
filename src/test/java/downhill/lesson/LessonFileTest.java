package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonFileTest {
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+\"|-?\\d[\\d.e-]*|true|false|null");
    private static final List<String> ODD = List.of(
            "null",
            "true",
            "0",
            "-1",
            "0.5",
            "1e999",
            "99999999999",
            "\"\"",
            "\".\"",
            "\"runners[7].lr\"",
            "[]",
            "[1, 1]",
            "[null, {}]",
            "{}",
            "{\"en\": 1}");

    private static Lesson parse(String json) {
        return LessonFile.parse(json.replace('\'', '"'), Path.of(""));
    }

    /** A lesson whose second step has these keys. */
    private static Lesson withSecondStep(String keys) {
        return parse("{'title': 'T', 'steps': [{'experiment': {'steps': 60, 'surface': {'name': 'bowl', 'noise': 1},"
                + " 'runners': [{'optimizer': 'sgd'}]}, 'speed': 3}, {" + keys + "}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                         | the file is empty
            {'title': 'T',}                            | line 1
            []                                         | must be an object
            {'title': 'T'}                             | needs a "title" and "steps"
            {'title': 'T', 'steps': []}                | a list of 1 to 100 items
            {'titel': 'T'}                             | unknown key "titel"
            {'title': {'fr': 'T'}, 'steps': [{}]}      | unknown key "fr"
            {'title': 'T', 'steps': [{'text': 'Hi'}]}  | the first step needs an "experiment"
            """)
    void aFaultyFileIsRefusedWithItsCause(String file, String message) {
        assertThatThrownBy(() -> parse(file)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'show': ['diagram']                                                         | one of stage, standings
            'speed': -1                                                                 | a whole number from 0
            'formula': '\\\\nonsense'                                                   | cannot be typeset
            'formula': '\\\\includegraphics{a}'                                         | is not allowed in a formula
            'change': {'surface': {'nois': 1}}                                          | unknown key "nois"
            'question': {'options': ['a', 'b'], 'answer': 2}                            | counts them from 0
            'question': {'options': ['a', 'b']}                                         | counts them from 0
            'controls': [{'setting': 'runners[1].lr'}]                                  | no runner number 1
            'controls': [{'setting': 'runners.schedule'}]                               | is not the path of a setting
            'controls': [{'setting': 'runners.beta1'}]                                  | unknown key "beta1"
            'controls': [{'setting': 'surface.start'}]                                  | needs "options"
            'controls': [{'setting': 'runners.lr', 'options': [1, 'a']}]                | must be a number
            'controls': [{'setting': 'seed', 'options': [1, 2, 3], 'labels': ['a', 'b']}] | as many as "options"
            'controls': [{'setting': 'view.field', 'range': [0, 1]}]                    | only a number can have a "range"
            """)
    void aFaultyStepIsRefusedWithItsPlaceAndCause(String keys, String message) {
        assertThatThrownBy(() -> withSecondStep(keys))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("steps[1]", message);
    }

    @Test
    void aStepInheritsOnlyTheExperimentAndAChangeMergesIntoIt() {
        LessonStep step = withSecondStep("'change': {'surface': {'noise': null, 'start': [1, 2]}}")
                .steps()
                .get(1);
        Surface surface = new Played(step, step.document()).surface();
        assertThat(surface.get(Surface.NAME)).isEqualTo("bowl");
        assertThat(surface.get(Surface.NOISE)).isZero();
        assertThat(surface.start()).isEqualTo(new Position(1, 2));
        assertThat(step.speed()).isEqualTo(60 / 6);
    }

    @Test
    void theGuidesExampleOpensFromAFile(@TempDir Path folder) throws IOException {
        String example = Files.readString(Path.of("docs", "teaching.md")).split("```(json)?", -1)[1];
        assertThat(LessonFile.read(Files.writeString(folder.resolve("own.lesson"), example))
                        .steps())
                .hasSize(2);
    }

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void aDamagedLessonOpensOrIsRefusedWithAMessage(@ForAll Random random) {
        String text = TextFiles.asset("lessons/" + any(Course.NAMES.options(), random) + LessonFile.EXTENSION);
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        // Mostly values, since a damaged key is refused before anything behind it is read.
        List<MatchResult> values = tokens.stream()
                .filter(token -> text.charAt(token.end()) != ':'
                        && !text.startsWith("\"en\"", token.start() - 6)
                        && !text.startsWith("\"zh-TW\"", token.start() - 9))
                .toList();
        MatchResult hit = any(random.nextInt(5) == 0 ? tokens : values, random);
        String damaged = text.substring(0, hit.start())
                + (random.nextBoolean() ? any(ODD, random) : any(values, random).group())
                + (random.nextInt(20) == 0 ? "" : text.substring(hit.end()));
        Throwable thrown = catchThrowable(() -> LessonFile.parse(damaged, Path.of("")));
        if (thrown != null)
            assertThat(thrown)
                    .as(damaged)
                    .isInstanceOf(InputException.class)
                    .message()
                    .isNotBlank();
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
