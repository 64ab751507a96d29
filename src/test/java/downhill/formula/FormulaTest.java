package downhill.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import downhill.autograd.Tensor;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final List<String> XY = List.of("x", "y");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -x^2                | -9
            2^3^2               | 512
            2^-1                | 0.5
            y^3                 | -8
            (-8)^(1+1)          | 64
            8/4/2 - 1 - 1       | -1
            X**2 × −Y           | 18
            x² + y³             | 1
            min(x, y)*max(x, y) | -6
            ln(e) + cos(π)      | 0
            1.5e1 + .5          | 15.5
            """)
    void isReadAsMathematiciansWriteIt(String text, double expected) {
        Tensor value = Formula.parse(text, XY).graph(name -> Tensor.variable(name.equals("x") ? 3 : -2));
        assertThat(value.value()).isCloseTo(expected, within(1e-15));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x + foo(y) | 4 | “foo” is not known
            2x         | 1 | an operator
            x * (y + 1 | 4 | never closed
            x + y)     | 5 | never opened
            x +        | 3 | ends
            x + * y    | 4 | a value should come
            sin x      | 4 | needs brackets
            max(x)     | 5 | two values
            0,5*x      | 1 | decimals take a point
            x % 2      | 2 | no meaning
            """)
    void aFaultIsPointedAt(String text, int place, String words) {
        assertThatThrownBy(() -> Formula.parse(text, XY)).isInstanceOfSatisfying(FormulaException.class, fault -> {
            assertThat(fault.start()).isEqualTo(place);
            assertThat(fault.getMessage()).contains(words);
        });
    }

    @Test
    void lengthAndNestingHaveLimitsAndALongSumIsWithinThem() {
        assertThatThrownBy(() -> Formula.parse("(".repeat(100_000) + "x", XY))
                .hasMessageContaining("10,000 characters");
        assertThatThrownBy(() -> Formula.parse("-(".repeat(3000) + "x", XY)).hasMessageContaining("nested");
        Tensor x = Tensor.variable(1);
        assertThat(Formula.parse("x+".repeat(4999) + "x", XY)
                        .graph(_ -> x)
                        .gradient(x)
                        .value())
                .isEqualTo(5000);
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "x", "y", "1", "1e999", ".", "e", "(", ")", ",", "+", "-", "*", "/", "^", "²", "max", "sin",
                        " ", "\n", "漢", "😀")
                .list()
                .ofMaxSize(9)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 5000)
    void anyTextGivesAScalarOrAFaultInsideTheText(@ForAll("scraps") String text) {
        try {
            assertThat(Formula.parse(text, XY).graph(_ -> Tensor.variable(1)).values())
                    .hasSize(1);
        } catch (FormulaException fault) {
            assertThat(List.of(0, fault.start(), fault.end(), text.length())).isSorted();
        }
    }
}
