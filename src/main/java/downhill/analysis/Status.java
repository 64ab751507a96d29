package downhill.analysis;

import downhill.experiment.Run;
import downhill.optimizer.Descent;
import downhill.optimizer.Objective;
import downhill.optimizer.Vectors;
import downhill.setting.Choice;
import downhill.text.Text;

/** How a runner is getting on. */
public enum Status {
    DESCENDING,
    MINIMUM,
    /** At rest where the loss curves down in some direction. */
    SADDLE,
    /** At rest where the loss is flat. */
    PLATEAU,
    OSCILLATING,
    /** Finite, but growing without bound. */
    EXPLODING,
    DIVERGED,
    /** Back at its best step, by early stopping. */
    STOPPED;

    private static final int STEPS_WATCHED = 20;

    /**
     * Watches a run for a few more steps, and puts it back. Lengths are judged against the objective's reach and
     * losses against its relief, so that the scale of the loss does not matter.
     */
    public static Status of(Run run) {
        if (run.hasDiverged()) return DIVERGED;
        if (run.descent().hasStopped()) return STOPPED;
        Descent now = run.descent().copy();
        Objective objective = run.objective();
        double reach = objective.reach();
        double[] last = now.theta.clone();
        double path = 0;
        double firstStride = 0;
        double lastStride = 0;
        for (int i = 1; i <= STEPS_WATCHED; i++) {
            lastStride = Vectors.distance(last, run.advanceTo(now.step + i).descent().theta);
            System.arraycopy(run.descent().theta, 0, last, 0, last.length);
            firstStride = i == 1 ? lastStride : firstStride;
            path += lastStride;
        }
        boolean diverges = run.hasDiverged();
        run.restore(now);

        boolean far = Vectors.distance(last, objective.start()) > 3 * reach;
        if (far && (diverges || !(lastStride <= 1.05 * firstStride))) return EXPLODING;
        if (path < 1e-3 * reach && !diverges) return atRest(objective, now.theta);
        return Vectors.distance(last, now.theta) < 0.2 * path ? OSCILLATING : DESCENDING;
    }

    private static Status atRest(Objective objective, double[] theta) {
        double reach = objective.reach();
        double slope = Vectors.norm(objective.gradient(theta));
        Curvature curvature = Curvature.at(objective, theta);
        if ((slope + curvature.size() * reach / 10) * reach <= 1e-3 * objective.relief()) return PLATEAU;
        // Slope over curvature is the distance to level ground. If that is far, the runner is merely slow.
        if (!(slope < 1e-3 * reach * curvature.size())) return DESCENDING;
        return curvature.least() < -1e-3 * curvature.size() ? SADDLE : MINIMUM;
    }

    public String label() {
        return Text.of("status." + Choice.keyOf(this));
    }
}
