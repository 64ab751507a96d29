package downhill.data;

import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Settings;
import java.util.List;
import java.util.stream.IntStream;

/** Made-up classes of points in the plane. */
final class Clouds {
    private Clouds() {}

    static int classes(Settings settings) {
        return settings.has(DataSource.CENTRES)
                ? settings.get(DataSource.CENTRES).size()
                : settings.get(DataSource.CLASSES);
    }

    /** Blobs are numbered, so that their class can also be taken for a quantity. */
    static List<String> labels(Settings settings) {
        boolean numbered = settings.get(DataSource.NAME) == BuiltInData.BLOBS;
        return IntStream.range(0, classes(settings))
                .mapToObj(label -> numbered ? Integer.toString(label + 1) : Character.toString('A' + label))
                .toList();
    }

    /** The classes take turns. */
    static Examples draw(Settings settings, int seed, Split part, int rows) {
        double noise = settings.get(DataSource.NOISE);
        int classes = classes(settings);
        Examples points = Examples.blank(2, rows);
        Draws draws = new Draws(seed, Purpose.DATA);
        for (int row = 0; row < rows; row++) {
            double[] point = point(settings, row, classes, draws.at(Splits.stream(part, row)));
            points.inputs()[2 * row] = point[0] + noise * draws.normal();
            points.inputs()[2 * row + 1] = point[1] + noise * draws.normal();
            points.targets()[row] = row % classes;
        }
        return points;
    }

    /** A point before noise. */
    private static double[] point(Settings settings, int row, int classes, Draws draws) {
        int label = row % classes;
        double turn = 2 * Math.PI * label / classes;
        double side = label == 0 ? 1 : -1;
        return switch (settings.get(DataSource.NAME)) {
            case SPIRALS -> {
                double t = draws.uniform();
                // More arms wind less, which keeps the gap between them.
                yield polar(0.1 + 0.9 * t, 6 * Math.PI / classes * t + turn);
            }
            case RINGS -> polar(label == 0 ? 0.85 : 0.35 * Math.sqrt(draws.uniform()), draws.uniform(0, 2 * Math.PI));
            case MOONS -> {
                double[] arc = polar(0.65, draws.uniform(0, Math.PI));
                yield new double[] {side * (arc[0] - 0.325), side * (arc[1] - 0.16)};
            }
            case XOR -> {
                double half = row % 4 < 2 ? 1 : -1;
                yield new double[] {half, side * half};
            }
            default ->
                settings.has(DataSource.CENTRES)
                        ? settings.get(DataSource.CENTRES).get(label).stream()
                                .mapToDouble(Double::doubleValue)
                                .toArray()
                        : polar(0.7, turn + 0.75 * Math.PI);
        };
    }

    private static double[] polar(double radius, double angle) {
        return new double[] {radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)};
    }
}
