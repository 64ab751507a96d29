package downhill.setting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import downhill.text.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a": [1}       | expected ']'
            {"a": 1]        | expected '}'
            {"a": 1 // one} | comment?
            {"a": NaN}      | token 'NaN'
            {"a": 1         | for Object
            """)
    void aMessageEndsWithTheCauseAndNotWithTheParsersOwnNames(String text, String cause) {
        assertThatThrownBy(() -> Json.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith(cause);
    }

    @Test
    void eachKindOfValueIsWrittenAsItself() {
        List<Object> values =
                List.of(1, 3_000_000_000L, 2e23, Double.NaN, true, "a/b", Json.Nothing.NULL, new double[] {1, 1 / 0.0});
        assertThat(Json.write(values)).isEqualTo("[1,3000000000,2.0E23,null,true,\"a/b\",null,[1.0,null]]");
    }

    @Test
    void aFailedWriteKeepsItsCause() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        assertThatThrownBy(() -> Json.write(List.of(1), closed)).isInstanceOf(UncheckedIOException.class);
    }
}
