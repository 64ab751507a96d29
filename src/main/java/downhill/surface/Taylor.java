package downhill.surface;

import downhill.optimizer.Hessian;
import java.util.stream.IntStream;

/** The second-order model of a loss around a point: L + gᵀd + ½dᵀHd at an offset d. */
public record Taylor(Position at, double loss, double slopeX, double slopeY, Hessian hessian) implements Relief {
    public double height(double x, double y) {
        double dx = x - at.x(), dy = y - at.y();
        return loss + slopeX * dx + slopeY * dy + hessian.along(dx, dy) / 2;
    }

    @Override
    public double[] heights(double[] x, double[] y) {
        return IntStream.range(0, x.length).mapToDouble(i -> height(x[i], y[i])).toArray();
    }

    public double slope() {
        return StrictMath.hypot(slopeX, slopeY);
    }
}
