package downhill.lesson;

import static downhill.lesson.Played.assertNear;
import static downhill.lesson.Played.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.backprop.Backprop;
import downhill.surface.Fit;
import downhill.surface.Position;
import downhill.surface.Taylor;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the lessons on gradients, the line fit and the chain rule say. */
class GradientLessonsTest {
    @Test
    void theGradientOfBTransposeBIsTwoB() {
        Played graph = step("gradient", 1);
        assertThat(List.of(graph.gradient("b1"), graph.gradient("b2"))).containsExactly(6.0, -4.0);
        Backprop nudged = graph.graph().withInput("b1", 3.01);
        assertThat(nudged.passes().value(nudged.circuit().result()) - graph.value("L"))
                .isCloseTo(Double.parseDouble(graph.answer()), within(0.001));
        Played map = step("gradient", 2).pick("(−4, −1)");
        Taylor here = map.surface().landscape().around(map.surface().start());
        assertThat(List.of(here.slopeX(), here.slopeY())).containsExactly(-8.0, -2.0);
    }

    @Test
    void aSmallRateTakesAFifthOffEachStepAndALargeOneAddsATenth() {
        List<Position> small = step("gradient", 3).path(0);
        for (int t = 0; t < small.size(); t++)
            assertNear(small.get(t), 3 * Math.pow(0.8, t), -2 * Math.pow(0.8, t), 1e-12);
        Played large = step("gradient", 4);
        List<Position> path = large.path(0);
        for (int t = 0; t < path.size(); t++) assertNear(path.get(t), Math.pow(-1.1, t), 0, 1e-12);
        assertThat(large.answer()).isEqualTo("It climbs out");
    }

    @Test
    void betterLinesHaveLowerLossesButNoneHasZero() {
        assertThat(Stream.of("Good", "Better", "Bad")
                        .map(line -> step("line-fit", 1).pick(line).losses(0).get(0)))
                .isSorted();
        Played fit = step("line-fit", 2);
        Position best = Fit.of(fit.surface()).leastSquares();
        assertNear(fit.end(0), best.x(), best.y(), 0.01);
        assertThat(fit.endLoss(0)).isCloseTo(0.08, within(0.005));
        assertThat(fit.answer()).isEqualTo("No");
        assertThat(step("line-fit", 3).swarm())
                .hasSize(100)
                .allSatisfy(end -> assertNear(end, best.x(), best.y(), 0.01));
    }

    @Test
    void oneMistypedSampleFlattensTheLine() {
        assertThat(step("line-fit", 2).end(0).y()).isCloseTo(1, within(0.05));
        assertThat(step("line-fit", 4).end(0).y()).isCloseTo(0.2, within(0.05));
    }

    @Test
    void slopesMultiplyAlongAPathAndAddWherePathsMeet() {
        Played chain = step("chain-rule", 1), fork = step("chain-rule", 2);
        assertThat(chain.gradient("a")).isEqualTo(6);
        assertThat(chain.gradient("x")).isEqualTo(3 * 6).isEqualTo(Double.parseDouble(chain.answer()));
        assertThat(fork.gradient("x")).isEqualTo(3 + 4).isEqualTo(Double.parseDouble(fork.answer()));
    }

    @Test
    void aSaturatedSigmoidMakesTheGradientVanish() {
        Played neuron = step("chain-rule", 3), saturated = step("chain-rule", 4);
        assertThat(neuron.gradient("a")).isCloseTo(1.46, within(0.005));
        assertThat(neuron.gradient("z") / neuron.gradient("a")).isCloseTo(0.197, within(0.0005));
        assertThat(neuron.gradient("w")).isCloseTo(0.575, within(0.0005));
        assertThat(saturated.value("a")).isGreaterThan(0.999);
        assertThat(saturated.gradient("w")).isCloseTo(0.0013, within(0.00005));
        assertThat(saturated.answer()).isEqualTo("It shrinks");
    }
}
