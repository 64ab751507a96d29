package downhill.analysis;

import downhill.network.Mlp;
import downhill.optimizer.Vectors;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.surface.Position;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** The points origin + x·u + y·v in a network's space of parameters. */
public final class ParameterPlane {
    /** The work of finding principal components grows as the cube of this. */
    private static final int MOST_POINTS = 160;

    private final double[] origin;
    private final double[] u;
    private final double[] v;

    private ParameterPlane(double[] origin, double[] u, double[] v) {
        this.origin = origin;
        this.u = u;
        this.v = v;
    }

    /**
     * The plane through {@code origin} that lies closest to the points: their two principal components. There are far
     * fewer points than parameters, so the eigenvectors are taken of the points' products with each other.
     */
    static ParameterPlane through(double[] origin, List<double[]> points) {
        int count = Math.min(points.size(), MOST_POINTS);
        List<double[]> offsets = IntStream.range(0, count)
                .mapToObj(i -> minus(points.get(i * points.size() / count), origin))
                .toList();
        DMatrixRMaj products = new DMatrixRMaj(count, count);
        for (int i = 0; i < count; i++) {
            Job.here().check();
            for (int j = 0; j <= i; j++) {
                products.set(i, j, Vectors.dot(offsets.get(i), offsets.get(j)));
                products.set(j, i, products.get(i, j));
            }
        }
        var eigen = DecompositionFactory_DDRM.eig(count, true, true);
        double[][] axes = new double[2][origin.length];
        if (eigen.decompose(products)) {
            List<Integer> ranked = IntStream.range(0, count)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
                    .toList();
            for (int axis = 0; axis < Math.min(2, count); axis++) {
                DMatrixRMaj shares = eigen.getEigenVector(ranked.get(axis));
                // An eigenvector's sign is arbitrary. This one puts the first point, the start, at the upper left.
                double sign = (shares.get(0) > 0) == (axis == 0) ? -1 : 1;
                for (int i = 0; i < count; i++) Vectors.addScaled(axes[axis], sign * shares.get(i), offsets.get(i));
            }
        }
        return orthonormal(origin, axes[0], axes[1]);
    }

    /** A path that is straight, or goes nowhere, leaves an axis open, and a random one fills it. */
    private static ParameterPlane orthonormal(double[] origin, double[] first, double[] second) {
        Draws draws = new Draws(0, Purpose.DIRECTIONS);
        double[] u = unit(Vectors.norm(first) > 0 ? first : normals(draws, origin.length));
        double[] v = Vectors.norm(second) > 1e-6 * Vectors.norm(first) ? second : normals(draws, origin.length);
        Vectors.addScaled(v, -Vectors.dot(u, v), u);
        return new ParameterPlane(origin, u, unit(v));
    }

    /**
     * Two random directions in which each unit's weights and bias are as long as they are at the origin. Otherwise a
     * network with large weights would merely look flatter.
     */
    static ParameterPlane random(double[] origin, Mlp mlp, int seed) {
        double[][] axes = new double[2][];
        for (int axis = 0; axis < 2; axis++) {
            axes[axis] = normals(new Draws(seed, Purpose.DIRECTIONS).at(axis + 1), origin.length);
            for (int layer = 0; layer < mlp.layers(); layer++) {
                for (int unit = 0; unit < mlp.widths().get(layer + 1); unit++) {
                    int[] own = IntStream.concat(
                                    IntStream.range(
                                            mlp.weightIndex(layer, unit, 0), mlp.weightIndex(layer, unit + 1, 0)),
                                    IntStream.of(mlp.biasIndex(layer, unit)))
                            .toArray();
                    double wanted = length(origin, own);
                    double factor = (wanted > 0 ? wanted : 1) / length(axes[axis], own);
                    for (int i : own) axes[axis][i] *= factor;
                }
            }
        }
        return new ParameterPlane(origin, axes[0], axes[1]);
    }

    public double[] at(Position position) {
        double[] theta = origin.clone();
        Vectors.addScaled(theta, position.x(), u);
        Vectors.addScaled(theta, position.y(), v);
        return theta;
    }

    /** The nearest point of the plane, by least squares. */
    public Position project(double[] theta) {
        double[] offset = minus(theta, origin);
        double uu = Vectors.dot(u, u);
        double uv = Vectors.dot(u, v);
        double vv = Vectors.dot(v, v);
        double alongU = Vectors.dot(offset, u);
        double alongV = Vectors.dot(offset, v);
        double determinant = uu * vv - uv * uv;
        return new Position((alongU * vv - alongV * uv) / determinant, (alongV * uu - alongU * uv) / determinant);
    }

    /** The share of the points' squared distance from the origin that lies within the plane. */
    double captures(List<double[]> points) {
        double outside = 0;
        double total = 0;
        for (double[] point : points) {
            Job.here().check();
            double missed = Vectors.distance(point, at(project(point)));
            double whole = Vectors.distance(point, origin);
            outside += missed * missed;
            total += whole * whole;
        }
        return total == 0 ? 1 : 1 - outside / total;
    }

    private static double length(double[] vector, int[] indices) {
        return Vectors.norm(Arrays.stream(indices).mapToDouble(i -> vector[i]).toArray());
    }

    private static double[] normals(Draws draws, int size) {
        return DoubleStream.generate(draws::normal).limit(size).toArray();
    }

    private static double[] unit(double[] vector) {
        double[] unit = new double[vector.length];
        Vectors.addScaled(unit, 1 / Vectors.norm(vector), vector);
        return unit;
    }

    private static double[] minus(double[] a, double[] b) {
        double[] difference = a.clone();
        Vectors.addScaled(difference, -1, b);
        return difference;
    }
}
