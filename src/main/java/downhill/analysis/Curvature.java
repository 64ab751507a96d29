package downhill.analysis;

import downhill.optimizer.Objective;
import downhill.optimizer.Vectors;
import downhill.random.Draws;
import downhill.random.Purpose;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** The least and the greatest eigenvalue of the training loss's Hessian. The greatest is called the sharpness. */
public record Curvature(double least, double greatest) {
    private static final int MOST_PRODUCTS = 200;
    private static final double TOLERANCE = 1e-9;

    /** The least eigenvalue settles slowly, among the many near 0, and only its rough size matters. */
    private static final double LEAST_TOLERANCE = 1e-4;

    public static Curvature at(Objective objective, double[] theta) {
        return lanczos(objective, theta, TOLERANCE, LEAST_TOLERANCE);
    }

    /** The greatest eigenvalue alone, to about this relative tolerance. */
    public static double sharpness(Objective objective, double[] theta, double tolerance) {
        return lanczos(objective, theta, tolerance, 1).greatest;
    }

    /** The Lanczos iteration needs only Hessian-vector products, and finds the extreme eigenvalues first. */
    private static Curvature lanczos(Objective objective, double[] theta, double ofGreatest, double ofLeast) {
        Draws draws = new Draws(0, Purpose.DIRECTIONS);
        double[] next = DoubleStream.generate(draws::normal).limit(theta.length).toArray();
        double[] current = new double[theta.length];
        int products = Math.min(theta.length < 3 ? theta.length : Integer.MAX_VALUE, MOST_PRODUCTS);
        double[] diagonal = new double[products];
        double[] beside = new double[products];
        Curvature estimate = new Curvature(Double.NaN, Double.NaN);
        for (int k = 0; k < products; k++) {
            Job.here().check();
            beside[k] = Vectors.norm(next);
            if (k > 0 && beside[k] <= TOLERANCE * estimate.size()) break;
            double[] previous = current;
            current = new double[theta.length];
            Vectors.addScaled(current, 1 / beside[k], next);
            next = objective.hessianTimes(theta, current);
            diagonal[k] = Vectors.dot(next, current);
            if (!Double.isFinite(diagonal[k] + beside[k])) return new Curvature(Double.NaN, Double.NaN);
            Vectors.addScaled(next, -diagonal[k], current);
            Vectors.addScaled(next, -beside[k], previous);
            Curvature before = estimate;
            estimate = ofTridiagonal(diagonal, beside, k + 1);
            if (estimate.isCloseTo(before, ofGreatest, ofLeast)) break;
        }
        return estimate;
    }

    private static Curvature ofTridiagonal(double[] diagonal, double[] beside, int size) {
        DMatrixRMaj matrix = new DMatrixRMaj(size, size);
        for (int i = 0; i < size; i++) {
            matrix.set(i, i, diagonal[i]);
            if (i > 0) {
                matrix.set(i, i - 1, beside[i]);
                matrix.set(i - 1, i, beside[i]);
            }
        }
        var eigen = DecompositionFactory_DDRM.eig(size, false, true);
        if (!eigen.decompose(matrix)) return new Curvature(Double.NaN, Double.NaN);
        DoubleSummaryStatistics values = IntStream.range(0, size)
                .mapToDouble(i -> eigen.getEigenvalue(i).real)
                .summaryStatistics();
        return new Curvature(values.getMin(), values.getMax());
    }

    /** The larger of the two by size. */
    public double size() {
        return Math.max(-least, greatest);
    }

    private boolean isCloseTo(Curvature other, double ofGreatest, double ofLeast) {
        return Math.abs(greatest - other.greatest) <= ofGreatest * size()
                && Math.abs(least - other.least) <= ofLeast * size();
    }
}
