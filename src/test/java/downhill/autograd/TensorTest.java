package downhill.autograd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.network.Training;
import downhill.setting.Settings;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

class TensorTest {
    @Test
    void theGradientOfTheSquaredLengthIsTwiceTheVector() {
        Tensor b = Tensor.variable(1, 2, 3);
        Tensor length = b.transpose().matmul(b);
        assertThat(length.gradient(b).values()).containsExactly(2, 4, 6);
    }

    @Test
    void sharesOfANodeThatIsUsedTwiceAddUp() {
        Tensor x = Tensor.variable(3);
        Tensor square = x.times(x);
        assertThat(square.times(square).plus(square).gradient(x).value()).isEqualTo(4 * 27 + 2 * 3);
    }

    @Test
    void aSecondBackwardPassDoesNotAddToTheFirst() {
        Tensor x = Tensor.variable(2);
        Tensor cube = x.pow(3);
        Tensor first = cube.gradient(x);
        assertThat(List.of(first.value(), cube.gradient(x).value())).containsOnly(12.0);
        assertThat(first.gradient(x).gradient(x).value()).isEqualTo(6);
        assertThat(first.gradient(x).gradient(x).gradient(x).value()).isZero();
    }

    @Test
    void aChainAHundredThousandDeepIsDifferentiatedAndReplayed() {
        Tensor x = Tensor.variable(1);
        Tensor y = x;
        for (int i = 0; i < 100_000; i++) y = y.times(1.00001);
        Tensor square = y.pow(2);
        Tensor slope = square.gradient(x);
        x.set(3);
        Plan.of(slope).replay();
        assertThat(slope.value()).isCloseTo(6 * Math.pow(1.00001, 200_000), withinPercentage(1e-8));
        assertThat(slope.gradient(x).value()).isCloseTo(slope.value() / 3, withinPercentage(1e-8));
    }

    @Test
    void logSoftmaxSurvivesHugeLogits() {
        Tensor logits = Tensor.variable(1e4, 1e4 - 2000, 1e4);
        Tensor logs = Activations.logSoftmax(logits);
        assertThat(logs.values())
                .containsExactly(new double[] {-Math.log(2), -2000 - Math.log(2), -Math.log(2)}, within(1e-12));
        assertThat(logs.times(Tensor.variable(0, -1, 0)).gradient(logits).values())
                .containsExactly(0.5, -1, 0.5);
    }

    @Test
    void kinksHaveSlopeZeroAndAShutReluHidesAnInfiniteSlope() {
        Tensor x = Tensor.variable(0);
        assertThat(Functions.abs(x).plus(Activations.relu(x)).gradient(x).value())
                .isZero();
        assertThat(Functions.sqrt(Activations.relu(x.minus(1))).gradient(x).value())
                .isZero();
        assertThat(Functions.max(x, x).gradient(x).value()).isOne();
    }

    @Test
    void shapesThatDoNotFitAreNamed() {
        assertThatThrownBy(() -> Tensor.zeros(2, 3).matmul(Tensor.zeros(2, 3))).hasMessageContaining("2 × 3");
        assertThatThrownBy(() -> Tensor.zeros(2, 3).plus(Tensor.zeros(3, 3))).hasMessageContaining("broadcast");
    }

    @Test
    void aWarmTrainingStepAllocatesNothing() {
        Experiment race = Experiment.race(new Training(DataSource.of(BuiltInData.SPIRALS), Settings.NONE), 0);
        Run run = new Run(race, race.runners().get(4));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Vectors are objects until the JIT has compiled their loops, whenever that is.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3000 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run.advanceTo(run.step() + 100);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
