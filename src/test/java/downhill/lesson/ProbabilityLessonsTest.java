package downhill.lesson;

import static downhill.lesson.Played.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import downhill.surface.Position;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the lessons on softmax and cross-entropy say. */
class ProbabilityLessonsTest {
    /** With two classes, p₁ > 0.9 means y₁ − y₂ > ln 9. */
    private static boolean isConfident(Position at) {
        return at.x() - at.y() > Math.log(9);
    }

    @Test
    void softmaxDependsOnlyOnDifferencesButOverflowsUntilTheLargestIsSubtracted() {
        for (int number : List.of(1, 2, 4))
            assertThat(step("softmax", number).value("p1")).isCloseTo(0.731, within(0.0005));
        assertThat(step("softmax", 2).answer()).isEqualTo("It stays");
        Played huge = step("softmax", 3), cured = step("softmax", 4);
        assertThat(huge.value("e1")).isInfinite();
        assertThat(huge.value("p1")).isNaN();
        assertThat(huge.gradient("z1")).isNaN();
        assertThat(huge.answer()).isEqualTo("Not a number");
        assertThat(List.of(cured.value("e1"), cured.value("e2"))).allMatch(power -> power <= 1);
    }

    @Test
    void logSumExpStaysFiniteAndItsGradientIsSoftmaxMinusOneHot() {
        Played stable = step("softmax", 5);
        double sum = 1 + Math.exp(-1) + Math.exp(-3);
        assertThat(stable.value("L")).isCloseTo(Math.log(sum), within(1e-12));
        assertThat(Stream.of("z1", "z2", "z3").mapToDouble(stable::gradient).toArray())
                .containsExactly(new double[] {1 / sum - 1, Math.exp(-1) / sum, Math.exp(-3) / sum}, within(1e-12));
        assertThat(stable.pick("Naive").value("L")).isNaN();
    }

    @Test
    void theLikeliestCoinIsTheShareOfHeads() {
        assertThat(step("cross-entropy", 1).end(0).x()).isCloseTo(0.75, within(0.005));
    }

    @Test
    void squaredErrorStallsWhereCrossEntropyDoesNotUnlessAdamRescuesIt() {
        Played squared = step("cross-entropy", 3), rescued = step("cross-entropy", 4);
        assertThat(step("cross-entropy", 2).stepsUntil(0, ProbabilityLessonsTest::isConfident))
                .isCloseTo(20, within(2));
        assertThat(squared.stepsUntil(0, ProbabilityLessonsTest::isConfident)).isCloseTo(5500, withinPercentage(3));
        assertThat(squared.answer()).isEqualTo("5,500");
        assertThat(rescued.stepsUntil(1, ProbabilityLessonsTest::isConfident)).isCloseTo(50, within(3));
        Played.assertNear(rescued.end(0), -5, 5, 0.01);
    }
}
