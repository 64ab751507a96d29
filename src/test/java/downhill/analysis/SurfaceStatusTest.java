package downhill.analysis;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.surface.Scenes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurfaceStatusTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x^2 + 2*y^2; 2; 1; 0.2; MINIMUM
            x^4 + y^4; 0; 0; 0.1; MINIMUM
            abs(x) + abs(y); 1; 1; 0.25; MINIMUM
            (x^2 + y^2 - 1)^2; 1; 0.7; 0.05; MINIMUM
            (x - 1)^2; 0; 0; 0.1; MINIMUM
            exp(4*(x^2 + y^2)); 0.1; 0.1; 0.05; MINIMUM
            x^2 - y^2; 2; 0; 0.2; SADDLE
            x^2 - 0.0001*y^2; 2; 0; 0.2; SADDLE
            x^3 - 3*x*y^2; 0; 0; 0.1; SADDLE
            -x^2 - y^2; 0; 0; 0.1; SADDLE
            -exp(-10*(x^2 + y^2)); 2; 2; 0.1; PLATEAU
            1 + exp(-10*(x^2 + y^2)); 2; 2; 0.1; PLATEAU
            relu(x) + relu(y); -1; -1; 0.1; PLATEAU
            5; 1; 1; 0.1; PLATEAU
            1000*x^2 + 0.01*y^2; 1; 2; 0.0005; DESCENDING
            x^2 + y^2; 2; 1; 0.000001; DESCENDING
            x + y; 0; 0; 0.5; DESCENDING
            x^2 + y^2; 2; 1; 1; OSCILLATING
            abs(x) + abs(y); 1; 1; 0.3; OSCILLATING
            x^2 + y^2; 0.2; 0.1; 1.002; EXPLODING
            x^2 - y^2; 1; 1; 0.1; EXPLODING
            x^4 + y^4; 2; 2; 1; DIVERGED
            """)
    void theStatusDoesNotDependOnTheScaleOfTheLoss(String formula, double x, double y, double rate, Status expected) {
        for (double scale : new double[] {0x1p-40, 1, 0x1p40}) {
            Experiment experiment = Scenes.typed(
                    scale + "*(" + formula + ")", x, y, "{'optimizer': 'sgd', 'lr': " + rate / scale + "}");
            assertThat(Status.of(Scenes.run(experiment, 0).advanceTo(200)))
                    .as("%s times %s", formula, scale)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "(1 - x*y)^2, 0.01, 0.01, true",
        "(1 - x*y)^2, 1.02, 1.02, false",
        "(1 - x*y)^2, 0.98, 0.98, false",
        "x^3 - 3*x*y^2, 0.03, 0, true"
    })
    void aNudgeIsOfferedBesideASaddleButNotBesideACurveOfMinima(String formula, double x, double y, boolean offered) {
        Experiment race = Scenes.typed(formula, x, y, "{'optimizer': 'sgd'}").withSteps(0);
        assertThat(Nudge.of(Scenes.surface(race), Snapshot.of(race, 0).runners().get(0))
                        .isPresent())
                .isEqualTo(offered);
    }
}
