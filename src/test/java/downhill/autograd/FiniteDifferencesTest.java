package downhill.autograd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each operation's first and second derivative, along a random direction, against central differences. */
class FiniteDifferencesTest {
    private static final double H = 1e-6;

    /** Each takes two 3 × 4 matrices, whose elements lie between 0.2 and 2 in size. */
    @SuppressWarnings("ImmutableEnumChecker")
    enum Case {
        ADD((a, b) -> a.plus(b)),
        SUBTRACT((a, b) -> a.minus(b)),
        MULTIPLY((a, b) -> a.times(b)),
        DIVIDE((a, b) -> a.over(b)),
        NEGATE((a, _) -> a.negate()),
        WHOLE_POWER((a, b) -> a.pow(5).plus(b.pow(-2)).plus(a.pow(0))),
        FRACTIONAL_POWER((a, _) -> Functions.abs(a).pow(1.7)),
        VARYING_POWER((a, b) -> Functions.abs(a).pow(b)),
        EXP((a, _) -> Functions.exp(a)),
        LOG((a, _) -> Functions.log(a.pow(2))),
        SQRT((a, _) -> Functions.sqrt(Functions.abs(a))),
        SIN((a, _) -> Functions.sin(a)),
        COS((a, _) -> Functions.cos(a)),
        TAN((a, _) -> Functions.tan(a.times(0.6))),
        MIN((a, b) -> Functions.min(a, b)),
        MAX((a, b) -> Functions.max(a, b.rowSums())),
        TANH((a, _) -> Activations.tanh(a)),
        SIGMOID((a, _) -> Activations.sigmoid(a)),
        HARD_SIGMOID((a, _) -> Activations.hardSigmoid(a.times(2.5))),
        RELU((a, _) -> Activations.relu(a)),
        LEAKY_RELU((a, _) -> Activations.leakyRelu(a)),
        SOFTPLUS((a, b) ->
                Activations.softplus(a).plus(Activations.softplus(b.times(15)).times(0.1))),
        GELU((a, _) -> Activations.gelu(a.times(2))),
        SOFTMAX((a, _) -> Activations.softmax(a)),
        LOG_SOFTMAX((a, _) -> Activations.logSoftmax(a)),
        MATMUL((a, b) -> a.matmul(b.transpose())),
        AFFINE((a, b) -> a.affine(b.transpose(), b.rowSums())),
        BROADCAST((a, b) -> a.rowSums().times(b.columnSums()).plus(a.mean())),
        SHARED_NODES(
                (a, b) -> a.times(b).times(a).plus(a.transpose().transpose()).sum());

        private final BinaryOperator<Tensor> operation;

        Case(BinaryOperator<Tensor> operation) {
            this.operation = operation;
        }
    }

    @ParameterizedTest
    @EnumSource(Case.class)
    void derivativesAgreeToSecondOrder(Case each) {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            // Moving t moves both inputs along a random line, so that its derivatives are directional ones.
            Tensor t = Tensor.variable(0);
            Tensor a = matrix(3, 4, random).plus(matrix(3, 4, random).times(t));
            Tensor b = matrix(3, 4, random).plus(matrix(3, 4, random).times(t));
            Tensor result = each.operation.apply(a, b);
            Tensor value = result.plus(matrix(result.rows(), result.columns(), random))
                    .pow(2)
                    .sum();
            Tensor first = value.gradient(t);
            Tensor second = first.gradient(t);
            assertIsSlope(first, value, t);
            assertIsSlope(second, first, t);
        }
    }

    private static void assertIsSlope(Tensor slope, Tensor function, Tensor t) {
        double difference = (at(function, t, H) - at(function, t, -H)) / (2 * H);
        double scale = 1 + Math.abs(difference) + Math.abs(at(function, t, 0));
        assertThat(at(slope, t, 0)).isCloseTo(difference, within(1e-7 * scale));
    }

    private static double at(Tensor function, Tensor t, double value) {
        t.set(value);
        Plan.of(function).replay();
        return function.value();
    }

    private static Tensor matrix(int rows, int columns, Random random) {
        return Tensor.zeros(rows, columns)
                .set(random.doubles((long) rows * columns, 0.2, 2)
                        .map(size -> random.nextBoolean() ? size : -size)
                        .toArray());
    }
}
