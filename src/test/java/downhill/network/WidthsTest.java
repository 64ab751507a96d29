package downhill.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import downhill.text.InputException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WidthsTest {
    @ParameterizedTest
    @ValueSource(strings = {"8, 8, 6", "8 8 6", "8-8-6", " [8,8,6] ", "2x8, 6", "2 × 8; 6", "8，8，6"})
    void layersAreReadAsPeopleTypeThem(String typed) {
        assertThat(Widths.parse(typed)).containsExactly(8, 8, 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8, 0", "-3", "2.5", "eight", "33x2", "5000", "x4", "20x2, 20x2"})
    void impossibleLayersAreRefused(String typed) {
        assertThatThrownBy(() -> Widths.parse(typed)).isInstanceOf(InputException.class);
    }

    @Property(tries = 200, seed = "1")
    void whatIsShownReadsBack(@ForAll @Size(max = 6) List<@IntRange(min = 1, max = 2) Integer> widths) {
        assertThat(Widths.parse(Widths.format(widths))).isEqualTo(widths);
    }
}
