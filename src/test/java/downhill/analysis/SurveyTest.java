package downhill.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.surface.Position;
import downhill.surface.Scenes;
import downhill.surface.Surface;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private static Survey finest(Surface surface) {
        return Survey.rough(surface.landscape(), surface.view()).refined(surface.landscape(), _ -> {});
    }

    @Test
    void theFinestSurveyOfTheSharpWellIsTrueToAThousandth() {
        Surface surface = Scenes.named("sharp-flat");
        assertThat(Survey.isNeededFor(surface.landscape())).isTrue();
        assertThat(finest(surface).sample(surface.view(), 90, 70).values())
                .containsExactly(
                        surface.landscape().sample(surface.view(), 90, 70).values(), within(1e-3));
    }

    @Test
    void undefinedGroundStaysUndefinedAndSpreadsNoFurtherThanACell() {
        Survey survey = finest(Scenes.surface(Scenes.typed("sqrt(x)", 1, 1, "")));
        assertThat(survey.height(new Position(-0.01, 0))).isNaN();
        assertThat(survey.height(new Position(0.04, 0))).isCloseTo(0.2, within(0.02));
    }
}
