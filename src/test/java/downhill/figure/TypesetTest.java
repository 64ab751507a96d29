package downhill.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypesetTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\Omega",
                "\\varOmega",
                "\\mathbf{\\Omega}",
                "{}_\\Omega",
                "Ω",
                "\\otimes",
                "⊗",
                "\\rightleftharpoons",
                "⇌",
                "\\nleqslant",
                "≰"
            })
    void aSymbolThatItsFontKeepsAsASoftHyphenIsSeen(String latex) {
        assertThat(shades("")).isEqualTo(1);
        assertThat(shades(latex)).isGreaterThan(1);
    }

    private static long shades(String latex) {
        Raster raster = new Raster(60, 60);
        ImageDrawing.paint(new Typeset("\\," + latex), raster, 1, Theme.LIGHT, Memory.patient());
        return Arrays.stream(raster.pixels()).distinct().count();
    }
}
