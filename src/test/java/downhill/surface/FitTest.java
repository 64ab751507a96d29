package downhill.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FitTest {
    private static Fit through(List<Position> samples) {
        return Fit.of(Scenes.named("line-fit").with(Surface.SAMPLES, samples));
    }

    @Property(seed = "1", tries = 40)
    void samplesOnALineGiveThatLineHoweverFarFromZeroTheyLie(
            @ForAll @IntRange(max = 10) int power, @ForAll @IntRange(min = 2, max = 200) int count) {
        double first = 1.7 * Math.pow(10, power);
        Fit fit = through(IntStream.range(0, count)
                .mapToObj(i -> new Position(first + i, 5 + 3.0 * i))
                .toList());
        Position line = fit.leastSquares();
        assertThat(line.y()).isCloseTo(3, within(1e-6));
        assertThat(fit.predict(line, first)).isCloseTo(5, within(1e-3));
    }

    @Test
    void ofTheLinesThroughOnePlaceTheSmallestIsTaken() {
        // b + 2w = 10 comes nearest to the origin at (2, 4).
        assertThat(through(List.of(new Position(2, 9), new Position(2, 11)))
                        .leastSquares()
                        .toArray())
                .containsExactly(new double[] {2, 4}, within(1e-12));
    }
}
