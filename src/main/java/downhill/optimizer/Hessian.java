package downhill.optimizer;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** The second derivatives of a loss over two parameters. */
public record Hessian(double xx, double xy, double yy) {
    /** An eigenvalue that is this small beside the other is rounding error. */
    public static final double NOISE = 1e-13;

    /** An eigenvalue, which is the curvature along its unit eigenvector (x, y). */
    public record Axis(double curvature, double x, double y) {}

    /** The two eigen-directions, the least curvature first. */
    public List<Axis> axes() {
        double size = size();
        var eigen = DecompositionFactory_DDRM.eig(2, true, true);
        if (!(size > 0 && Double.isFinite(size))
                || !eigen.decompose(new DMatrixRMaj(2, 2, true, xx / size, xy / size, xy / size, yy / size))) {
            double curvature = size == 0 ? 0 : Double.NaN;
            return List.of(new Axis(curvature, 1, 0), new Axis(curvature, 0, 1));
        }
        return IntStream.range(0, 2)
                .mapToObj(i -> {
                    double[] v = eigen.getEigenVector(i).data;
                    double sign = (Math.abs(v[0]) >= Math.abs(v[1]) ? v[0] : v[1]) < 0 ? -1 : 1;
                    return new Axis(eigen.getEigenvalue(i).real * size, sign * v[0], sign * v[1]);
                })
                .sorted(Comparator.comparingDouble(Axis::curvature))
                .toList();
    }

    /** H⁻¹g. A direction with no curvature is left alone, as by the pseudo-inverse. */
    public double[] solve(double gx, double gy) {
        double size = size();
        if (size == 0) return new double[2];
        double a = xx / size, b = xy / size, c = yy / size;
        double determinant = a * c - b * b;
        if (Math.abs(determinant) > NOISE) {
            return new double[] {(c * gx - b * gy) / determinant / size, (a * gy - b * gx) / determinant / size};
        }
        // Of rank one, H = λvvᵀ with λ its trace, and so its pseudo-inverse is H / λ².
        double square = (a + c) * (a + c) * size;
        return new double[] {(a * gx + b * gy) / square, (b * gx + c * gy) / square};
    }

    /** vᵀHv. */
    public double along(double x, double y) {
        return xx * x * x + 2 * xy * x * y + yy * y * y;
    }

    /** The largest entry, by size. */
    public double size() {
        return Math.max(Math.abs(xy), Math.max(Math.abs(xx), Math.abs(yy)));
    }
}
