package downhill.analysis;

import downhill.optimizer.Hessian;
import downhill.optimizer.Objective;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import java.util.List;
import java.util.Optional;

/** Why a runner with two parameters has come to rest, if that is because the ground is level. */
final class Rest {
    private static final int DIRECTIONS = 8;

    private Rest() {}

    /** A minimum or a saddle, or nothing if the runner is merely slow. */
    static Optional<Status> at(Objective objective, double[] theta) {
        double radius = objective.reach() / 100;
        double[] gradient = objective.gradient(theta);
        double loss = objective.score(Split.TRAIN, theta).loss();
        // The far side of a slope falls as the near side rises, but around a level point both change more than the
        // slope says.
        double bend = 0, lowest = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            double ahead = lossAt(objective, theta, radius, Math.PI * i / DIRECTIONS) - loss;
            double behind = lossAt(objective, theta, -radius, Math.PI * i / DIRECTIONS) - loss;
            if (Double.isNaN(ahead + behind)) continue;
            bend = Math.max(bend, Math.min(Math.abs(ahead), Math.abs(behind)));
            lowest = Math.min(lowest, Math.min(ahead, behind));
        }
        double slope = Vectors.norm(gradient);
        if (bend <= 1e-14 * Math.abs(loss)) return Optional.empty();

        Hessian hessian = hessian(objective, theta);
        if (hessian.size() * radius * radius < 1e-2 * bend) {
            // The Hessian does not account for the shape, as at a tip or on x⁴, so the losses around must tell.
            if (lowest == 0) return Optional.of(Status.MINIMUM);
            return slope * radius < 1e-2 * bend ? Optional.of(Status.SADDLE) : Optional.empty();
        }
        for (Hessian.Axis axis : hessian.axes()) {
            // Slope over curvature is the distance to level ground, which in a valley is far along the floor.
            double along = Math.abs(gradient[0] * axis.x() + gradient[1] * axis.y());
            if (!(along <= radius / 5 * Math.max(Math.abs(axis.curvature()), 1e-9 * hessian.size())))
                return Optional.empty();
        }
        if (slope * radius > bend) return Optional.empty();
        double[] level = theta.clone();
        Vectors.addScaled(level, -1, hessian.solve(gradient[0], gradient[1]));
        List<Hessian.Axis> axes = hessian(objective, level).axes();
        boolean curvesDown =
                axes.get(0).curvature() < -1e-6 * Math.abs(axes.get(1).curvature());
        return Optional.of(curvesDown ? Status.SADDLE : Status.MINIMUM);
    }

    private static double lossAt(Objective objective, double[] theta, double radius, double angle) {
        double[] moved = {theta[0] + radius * StrictMath.cos(angle), theta[1] + radius * StrictMath.sin(angle)};
        return objective.score(Split.TRAIN, moved).loss();
    }

    private static Hessian hessian(Objective objective, double[] theta) {
        double[] first = objective.hessianTimes(theta, new double[] {1, 0});
        return new Hessian(first[0], first[1], objective.hessianTimes(theta, new double[] {0, 1})[1]);
    }
}
