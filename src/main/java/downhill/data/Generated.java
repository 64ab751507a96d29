package downhill.data;

import downhill.random.Draws;
import downhill.random.Purpose;
import java.util.List;
import java.util.stream.IntStream;

/** The data sets that are made up from the seed: two classes of points in the plane. */
public enum Generated {
    SPIRALS(0.03) {
        @Override
        double[] point(int label, Draws draws) {
            double t = draws.uniform();
            return polar(0.1 + 0.9 * t, 3 * Math.PI * t + Math.PI * label);
        }
    },
    RINGS(0.07) {
        @Override
        double[] point(int label, Draws draws) {
            return polar(label == 0 ? 0.85 : 0.35 * Math.sqrt(draws.uniform()), draws.uniform(0, 2 * Math.PI));
        }
    },
    MOONS(0.07) {
        @Override
        double[] point(int label, Draws draws) {
            double[] arc = polar(0.65, draws.uniform(0, Math.PI));
            double side = label == 0 ? 1 : -1;
            return new double[] {side * (arc[0] - 0.325), side * (arc[1] - 0.16)};
        }
    },
    XOR(0.3) {
        @Override
        double[] point(int label, Draws draws) {
            double side = draws.below(2) * 2 - 1;
            return new double[] {side, label == 0 ? side : -side};
        }
    };

    private final double usualNoise;

    Generated(double usualNoise) {
        this.usualNoise = usualNoise;
    }

    /** A point of the class, before noise. */
    abstract double[] point(int label, Draws draws);

    double usualNoise() {
        return usualNoise;
    }

    Table table(int seed, int rows, double noise) {
        double[] x1 = new double[rows];
        double[] x2 = new double[rows];
        Draws draws = new Draws(seed, Purpose.DATA);
        for (int row = 0; row < rows; row++) {
            double[] point = point(row % 2, draws.at(row));
            x1[row] = point[0] + noise * draws.normal();
            x2[row] = point[1] + noise * draws.normal();
        }
        List<String> labels = IntStream.range(0, rows)
                .mapToObj(row -> row % 2 == 0 ? "A" : "B")
                .toList();
        return new Table(List.of(
                new Column.Numeric("x₁", x1), new Column.Numeric("x₂", x2), new Column.Labels("class", labels)));
    }

    private static double[] polar(double radius, double angle) {
        return new double[] {radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)};
    }
}
