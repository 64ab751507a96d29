package downhill.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.optimizer.Descent;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 5, 50, 100})
    void aRaceKeepsAtMostSixtyMegabytesHoweverManyRun(int runners) {
        int parameters = 1000;
        Descent descent = new Descent(new double[parameters], 2);
        Checkpoints checkpoints = new Checkpoints(descent, runners);
        while (checkpoints.due() < 100_000) {
            descent.step = (int) checkpoints.due();
            checkpoints.add(descent);
        }
        long kept = IntStream.range(0, 100_000)
                .map(step -> checkpoints.before(step).step)
                .distinct()
                .count();
        assertThat(kept).isGreaterThan(8);
        assertThat(runners * kept * 4 * parameters * Double.BYTES).isLessThanOrEqualTo(60L << 20);
    }
}
