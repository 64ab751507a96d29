package downhill.figure.backprop;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.backprop.Backprop;
import downhill.backprop.Preset;
import downhill.figure.Box;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.formula.Definitions;
import downhill.setting.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackpropFigureTest {
    private static final Box STAGE = new Box(0, 0, 760, 628);

    private static Stream<Backprop> states() {
        Backprop blank = new Backprop(Settings.NONE);
        Stream<Backprop> typed = Stream.of("3", "x", "log(x - 1)", "x" + "*sin(y + x)".repeat(100))
                .map(text -> blank.typed(Definitions.parse(text)));
        return Stream.concat(typed, Stream.of(Preset.values()).map(preset -> blank.with(Backprop.PRESET, preset)))
                .flatMap(state -> Stream.of(state.with(Backprop.FOLDED, true), state.with(Backprop.FOLDED, false)));
    }

    @Test
    void noCardsOverlapAndTheStepsNodeIsInView() {
        states().forEach(state -> {
            Backprop halfway = state.with(Backprop.STEP, state.walk().lastStep() / 2);
            List<Box> cards = new BackpropFigure(halfway).cards(STAGE);
            for (int i = 0; i < cards.size(); i++) {
                Box card = cards.get(i);
                assertThat(cards.subList(0, i)).allMatch(other -> other.overlap(card) == 0);
            }
            Box active = cards.get(halfway.walk().node());
            assertThat(STAGE.contains(active.centerX(), active.centerY())).isTrue();
        });
    }

    @Test
    void theLastStepLooksDifferentFromTheFirst() {
        states().forEach(state -> assertThat(Arrays.equals(pixels(state), pixels(state.with(Backprop.STEP, 9999))))
                .isFalse());
    }

    private static int[] pixels(Backprop state) {
        return Raster.of(new BackpropFigure(state), 380, 314, 0.5, Theme.LIGHT).pixels();
    }
}
