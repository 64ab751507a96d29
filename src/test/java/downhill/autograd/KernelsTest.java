package downhill.autograd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class KernelsTest {
    private static final double[] AWKWARD = {
        0, -0.0, 1e-320, -1e-300, 1e-17, 19, -40, 709.7, 709.8, -745, -746, 1e300, Double.NaN, 1 / 0.0, -1 / 0.0
    };

    private final Kernels vector = new VectorKernels();
    private final Kernels portable = new PortableKernels();

    private static long[] bits(double[] values) {
        return Arrays.stream(values).mapToLong(Double::doubleToLongBits).toArray();
    }

    private static double[] numbers(Random random, int count, boolean awkward) {
        return IntStream.range(0, count)
                .mapToDouble(_ -> random.nextInt(4) == 0
                        ? AWKWARD[random.nextInt(awkward ? AWKWARD.length : 2)]
                        : 6 * random.nextGaussian())
                .toArray();
    }

    private static Factor factor(Random random, int rows, int columns, boolean awkward) {
        double[] values = numbers(random, rows * columns, awkward);
        return random.nextBoolean()
                ? Factor.of(Tensor.zeros(rows, columns).set(values))
                : Factor.of(Tensor.zeros(columns, rows).set(values)).transpose();
    }

    @Property(seed = "1", tries = 1600)
    void productsHaveTheSameBitsOnBothPaths(
            @ForAll @IntRange(min = 1, max = 40) int rows,
            @ForAll @IntRange(min = 1, max = 40) int depth,
            @ForAll @IntRange(min = 1, max = 40) int columns,
            @ForAll long seed) {
        Random random = new Random(seed);
        Factor a = factor(random, rows, depth, seed % 8 == 0);
        Factor b = factor(random, depth, columns, false);
        double[] bias = numbers(random, rows, false);
        double[] fast = new double[rows * columns];
        double[] plain = new double[rows * columns];
        vector.product(a, b, bias).into(fast);
        portable.product(a, b, bias).into(plain);
        assertThat(bits(fast)).isEqualTo(bits(plain));
    }

    @Test
    void elementwiseKernelsHaveTheSameBitsOnBothPathsBeforeAndAfterCompilation() {
        Random random = new Random(2);
        for (int round = 0; round < 600; round++) {
            double[] x = numbers(random, 1 + random.nextInt(1500), true);
            double[] condition = numbers(random, x.length, true);
            for (BiConsumer<Kernels, double[]> kernel : List.<BiConsumer<Kernels, double[]>>of(
                    (kernels, out) -> kernels.exp(x, out),
                    (kernels, out) -> kernels.tanh(x, out),
                    (kernels, out) -> kernels.gate(x, condition, out))) {
                double[] fast = new double[x.length];
                double[] plain = new double[x.length];
                kernel.accept(vector, fast);
                kernel.accept(portable, plain);
                assertThat(bits(fast)).isEqualTo(bits(plain));
            }
        }
    }

    @Property(seed = "4", tries = 400)
    void oneValueThatIsNotFiniteIsFoundWhereverItLies(
            @ForAll @IntRange(min = 1, max = 70) int length, @ForAll long seed) {
        Random random = new Random(seed);
        double[] x = numbers(random, length, false);
        // Large values are finite, even where their sum is not.
        if (random.nextBoolean()) Arrays.fill(x, random.nextInt(length), length, Double.MAX_VALUE);
        assertThat(List.of(vector, portable)).allMatch(kernels -> kernels.allFinite(x));
        x[random.nextInt(length)] = new double[] {Double.NaN, 1 / 0.0, -1 / 0.0}[random.nextInt(3)];
        assertThat(List.of(vector, portable)).noneMatch(kernels -> kernels.allFinite(x));
    }

    @Test
    void ourOwnFunctionsAreWithinAFewUnitsInTheLastPlace() {
        Random random = new Random(3);
        DoubleStream spread = random.doubles(50_000, -3, 3).map(power -> random.nextGaussian() * Math.pow(10, power));
        DoubleStream.concat(Arrays.stream(AWKWARD), spread).forEach(x -> {
            assertNear(Exponential.exp(x), StrictMath.exp(x), 2);
            assertNear(Exponential.tanh(x), StrictMath.tanh(x), 6);
            assertNear(Exponential.log(x), StrictMath.log(x), 3);
            assertNear(Exponential.tanh(-x), -Exponential.tanh(x), 0);
        });
    }

    private static void assertNear(double actual, double expected, int units) {
        if (Double.isFinite(expected))
            assertThat(Math.abs(actual - expected) / Math.ulp(expected)).isLessThanOrEqualTo(units);
        else assertThat(Double.valueOf(actual)).isEqualTo(Double.valueOf(expected));
    }
}
