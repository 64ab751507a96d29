package downhill.figure.network;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.document.RaceDocument;
import downhill.figure.Box;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.lesson.Course;
import java.awt.Color;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The network figures as a lesson or a presenter shows them. */
class PresentedNetworksTest {
    private static final Box STAGE = new Box(0, 0, 665, 370);

    private static RaceDocument step(String lesson, int index) {
        return (RaceDocument) Course.lesson(lesson).steps().get(index).document();
    }

    @Test
    void sixCardsFillAStageInTwoRowsOfThree() {
        RaceDocument six = step("remedies", 4);
        ResultStrip cards =
                new ResultStrip(six.with(six.experiment().withSteps(0)).at(0));
        for (int lane = 0; lane < 6; lane++) {
            assertThat(cards.laneAt(STAGE, 110 + 220 * (lane % 3), lane < 3 ? 90 : 280))
                    .contains(lane);
        }
    }

    @Test
    void theSharpnessChartKeepsTheFutureFromALearnerWhoIsAskedAboutIt() {
        Moment start = step("edge-of-stability", 1).at(0);
        Moment asking = new Moment(start.snapshot().withoutFuture(), start.view());
        // The dashed limit is all that may be drawn ahead.
        assertThat(colouredRowsAhead(asking)).isBetween(1L, 5L);
        assertThat(colouredRowsAhead(start)).isGreaterThan(20);
    }

    private static long colouredRowsAhead(Moment moment) {
        int width = (int) STAGE.width();
        int[] pixels = Raster.of(new NetworkChart(moment), width, (int) STAGE.height(), 1, Theme.LIGHT)
                .pixels();
        return IntStream.range(0, pixels.length)
                .filter(i ->
                        i % width > width / 2 && new Color(pixels[i]).getRed() > new Color(pixels[i]).getBlue() + 20)
                .map(i -> i / width)
                .distinct()
                .count();
    }
}
