package downhill.surface;

import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.setting.Span;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** A line or a logistic curve through a surface's samples, whose input is u as (u − mean) / deviation. */
public record Fit(Surface surface, double mean, double deviation) {
    /** Unless the surface standardises u, the mean is 0 and the deviation 1. */
    public static Fit of(Surface surface) {
        if (!surface.get(Surface.STANDARDIZE)) return new Fit(surface, 0, 1);
        double[] u =
                surface.get(Surface.SAMPLES).stream().mapToDouble(Position::x).toArray();
        double mean =
                Vectors.dot(u, DoubleStream.generate(() -> 1).limit(u.length).toArray()) / u.length;
        double[] centred = Arrays.stream(u).map(value -> value - mean).toArray();
        boolean allEqual = Arrays.stream(u).allMatch(value -> value == u[0]);
        return new Fit(surface, mean, allEqual ? 1 : Vectors.norm(centred) / Math.sqrt(u.length));
    }

    double input(double u) {
        return (u - mean) / deviation;
    }

    /** What the parameters (bias, weight) predict at u. */
    public double predict(Position parameters, double u) {
        double z = parameters.x() + parameters.y() * input(u);
        return surface.model() == Model.LOGISTIC ? 1 / (1 + StrictMath.exp(-z)) : z;
    }

    /** The line with the least squared error. Where many tie, the one with the smallest parameters. */
    public Position leastSquares() {
        List<Position> samples = surface.samples(Split.TRAIN);
        // With inputs far from 0, such as dates, one singular value is so small beside the other that EJML drops it.
        boolean tied =
                samples.stream().allMatch(sample -> sample.x() == samples.get(0).x());
        double origin = tied ? 0 : samples.get(0).x();
        DMatrixRMaj inputs = new DMatrixRMaj(samples.size(), 2);
        DMatrixRMaj targets = new DMatrixRMaj(samples.size(), 1);
        for (int i = 0; i < samples.size(); i++) {
            inputs.set(i, 0, 1);
            inputs.set(i, 1, samples.get(i).x() - origin);
            targets.set(i, samples.get(i).y());
        }
        DMatrixRMaj inverse = new DMatrixRMaj(2, samples.size());
        CommonOps_DDRM.pinv(inputs, inverse);
        DMatrixRMaj line = CommonOps_DDRM.mult(inverse, targets, new DMatrixRMaj(2, 1));
        return new Position(line.get(0) - line.get(1) * origin, line.get(1));
    }

    /** The surface with u standardised or not, starting from the same curve, and with a view that holds the same curves. */
    public Surface standardized(boolean on) {
        Fit other = of(surface.with(Surface.STANDARDIZE, on));
        Region view = surface.view();
        Position start = sameCurve(surface.start(), other);
        Position centre = sameCurve(surface.model() == Model.LINE ? leastSquares() : view.at(0.5, 0.5), other);
        double dx = Math.abs(start.x() - centre.x()), dy = Math.abs(start.y() - centre.y());
        double longer = Math.max(Math.max(dx, dy), 1e-3);
        // Standardised, the bowl is round only if both axes have one scale.
        double halfX = 1.3 * (on ? longer : Math.max(dx, longer / 10));
        double halfY = 1.3 * (on ? longer : Math.max(dy, longer / 10));
        return other.surface
                .with(Surface.START, start)
                .with(Surface.X, new Span(centre.x() - halfX, centre.x() + halfX))
                .with(Surface.Y, new Span(centre.y() - halfY, centre.y() + halfY));
    }

    private Position sameCurve(Position parameters, Fit other) {
        return new Position(
                parameters.x() + parameters.y() * input(other.mean), parameters.y() / deviation * other.deviation);
    }
}
