package downhill.analysis;

import static downhill.analysis.CriticalPoint.Type.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.experiment.Snapshot;
import downhill.optimizer.Hessian;
import downhill.surface.Scenes;
import downhill.surface.Surface;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CriticalPointsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x^2 + y^2; MINIMUM
            1e-12*(x^2 - y^2); SADDLE
            -1e15*((x - 0.31)^2 + y^2); MAXIMUM
            1e6 + x^2 + y^2; MINIMUM
            x^2 + 1e-8*y^2; MINIMUM
            (x - 3)^2 + (y + 3)^2; MINIMUM
            exp(4*(x^2 + y^2)); MINIMUM
            (1 - x)^2 + 1000*(y - x^2)^2; MINIMUM
            x^4 + y^4; DEGENERATE
            (x - 0.37)^4 + (y + 1.01)^2; DEGENERATE
            (x - 0.37)^8 + y^2; DEGENERATE
            x^4 - 4*x^3 + 6*x^2 - 4*x + y^2; DEGENERATE
            (x - 0.1)^3 + (y - 0.2)^2; DEGENERATE
            (x - 0.1)^3 - 3*(x - 0.1)*(y - 0.7)^2; DEGENERATE
            (x + 0.3*y - 0.1)^2; DEGENERATE
            (x - 0.1)^3; DEGENERATE
            x^2*y^2; DEGENERATE
            abs(x + 0.3*y - 0.1); DEGENERATE
            (x^2 + y^2 - 1)^2; DEGENERATE MAXIMUM
            abs(x^2 + y^2 - 2); DEGENERATE MAXIMUM
            (1 - x*y)^2; DEGENERATE DEGENERATE SADDLE
            abs(x) + abs(y); MINIMUM
            abs(x - 0.3) + 5*abs(y + 0.77); MINIMUM
            abs(x + y - 0.3) + 0.2*abs(x - y); MINIMUM
            abs(x - 0.3) + (y - 0.1)^2; MINIMUM
            abs(x - 0.3) - (y - 0.1)^2; SADDLE
            abs(x) - abs(y); SADDLE
            sqrt(x^2 + y^2); MINIMUM
            -sqrt((x - 0.2)^2 + (y - 1.3)^2); MAXIMUM
            max(abs(x - 0.1), abs(y)); MINIMUM
            1 - exp(-((x - 1.234)^2 + (y + 0.77)^2)/0.001); MINIMUM
            -exp(-((x - 2)^2 + y^2)/0.05) - exp(-((x + 2)^2 + y^2)/0.05); MINIMUM MINIMUM
            x*log(x) + y^2; MINIMUM
            ((x - 1)^2 - 0.0036)^2 + y^2; MINIMUM MINIMUM SADDLE
            5; ''
            x + y; ''
            x^2 + 0.001*y; ''
            abs(x - y) + 0.1*x; ''
            relu(x) + relu(y); ''
            log(x) + y^2; ''
            1/x + y^2; ''
            1/((x - 0.1)^2 + y^2); ''
            log((x - 0.1)^2 + y^2); ''
            tan(x) + y^2; ''
            sigmoid(20*x) + sigmoid(20*y); ''
            """)
    void aFormulaHasTheCriticalPointsThatCalculusGivesIt(String formula, String types) {
        assertThat(CriticalPoints.of(Scenes.typed(formula)).stream()
                        .map(point -> point.type().name())
                        .collect(Collectors.joining(" ")))
                .as(formula)
                .isEqualTo(types);
    }

    @Test
    void rastriginHasAGridOfMinimaSaddlesAndMaxima() {
        // Along each axis of the view there are 5 dips and 6 crests.
        assertThat(CriticalPoints.of(Scenes.named("rastrigin")).stream()
                        .collect(Collectors.groupingBy(CriticalPoint::type, Collectors.counting())))
                .isEqualTo(Map.of(MINIMUM, 25L, SADDLE, 60L, MAXIMUM, 36L));
    }

    @Property(tries = 15, seed = "1")
    void theBowlsEigenvaluesAreOneAndItsConditionNumberAtAnyRotation(
            @ForAll @DoubleRange(min = 2, max = 1e5) double condition,
            @ForAll @DoubleRange(min = -80, max = 80) double rotation) {
        Surface bowl =
                Scenes.named("tilted-bowl").with(Surface.CONDITION, condition).with(Surface.ROTATION, rotation);
        assertThat(CriticalPoints.of(bowl)).singleElement().satisfies(point -> {
            Hessian.Axis floor = point.axes().get(0);
            assertThat(floor.curvature()).isCloseTo(1, within(1e-9));
            assertThat(floor.y() / floor.x()).isCloseTo(Math.tan(Math.toRadians(rotation)), within(1e-9));
            assertThat(point.sharpness()).isCloseTo(condition, within(1e-9));
        });
    }

    @Test
    void aNudgeFreesARunnerThatIsStuckOnASaddle() {
        Experiment stuck = Scenes.typed("(1 - x*y)^2", 0, 0, "{'optimizer': 'sgd', 'lr': 0.1}");
        Runner nudged = Nudge.of(
                        Scenes.surface(stuck), Snapshot.of(stuck, 10).runners().get(0))
                .orElseThrow();
        assertThat(Status.of(Scenes.run(stuck, 0).advanceTo(300))).isEqualTo(Status.SADDLE);
        assertThat(new Run(stuck, nudged).advanceTo(300).descent().theta)
                .containsExactly(new double[] {1, 1}, within(1e-9));
    }
}
