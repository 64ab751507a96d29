package downhill.analysis;

import downhill.experiment.Run;
import downhill.optimizer.Descent;
import downhill.optimizer.Objective;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.setting.Choice;
import downhill.text.Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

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

    /** How long a growing zigzag on a surface is followed, to see whether it stops growing. */
    private static final int STEPS_FOLLOWED = 2000;

    /**
     * Watches a run for a few more steps, and puts it back. Lengths are judged against the objective's reach and
     * losses against its relief, so that the scale of the loss does not matter.
     */
    public static Status of(Run run) {
        if (run.hasDiverged()) return DIVERGED;
        if (run.descent().hasStopped()) return STOPPED;
        Descent now = run.descent().copy();
        Objective objective = run.objective();
        Status moving = watch(run, now);
        run.restore(now);
        return moving == PLATEAU ? atRest(objective, now.theta) : moving;
    }

    /** The status by the motion alone, by which every rest looks like a plateau. */
    private static Status watch(Run run, Descent now) {
        double reach = run.objective().reach();
        double[] last = now.theta.clone();
        double[] strides = new double[STEPS_WATCHED];
        double farthest = 0;
        for (int i = 0; i < STEPS_WATCHED; i++) {
            strides[i] = Vectors.distance(last, run.advanceTo(now.step + i + 1).descent().theta);
            System.arraycopy(run.descent().theta, 0, last, 0, last.length);
            farthest = Math.max(farthest, Vectors.distance(last, now.theta));
        }
        boolean grows = run.hasDiverged() || !(strides[STEPS_WATCHED - 1] <= 1.05 * strides[0]);
        boolean steadily =
                last.length == 2 && IntStream.range(2, STEPS_WATCHED).allMatch(i -> strides[i] > strides[i - 2]);
        // A network that learns well also ends far from its start, with strides that come and go.
        if (grows && isFar(run) && (steadily || run.hasDiverged() || hasLossRunAway(run))) return EXPLODING;
        if (farthest < 1e-3 * reach && !run.hasDiverged()) return PLATEAU;
        if (Vectors.distance(last, now.theta) >= 0.2 * Arrays.stream(strides).sum()) return DESCENDING;
        return steadily && isFar(run.advanceTo(now.step + STEPS_FOLLOWED)) ? EXPLODING : OSCILLATING;
    }

    private static boolean isFar(Run run) {
        return Vectors.distance(run.descent().theta, run.objective().start())
                > 3 * run.objective().reach();
    }

    private static boolean hasLossRunAway(Run run) {
        Objective objective = run.objective();
        double atStart = objective.score(Split.TRAIN, objective.start()).loss();
        return !(Math.abs(run.score(Split.TRAIN).loss() - atStart) <= objective.relief());
    }

    private static Status atRest(Objective objective, double[] theta) {
        Optional<Status> level = theta.length == 2 ? Rest.at(objective, theta) : Optional.empty();
        if (level.isPresent()) return level.get();
        double reach = objective.reach();
        double slope = Vectors.norm(objective.gradient(theta));
        Curvature curvature = Curvature.at(objective, theta);
        if ((slope + curvature.size() * reach / 10) * reach <= 1e-3 * objective.relief()) return PLATEAU;
        // Slope over curvature is the distance to level ground. If that is far, the runner is merely slow.
        if (theta.length == 2 || !(slope < 1e-3 * reach * curvature.size())) return DESCENDING;
        return curvature.least() < -1e-3 * curvature.size() ? SADDLE : MINIMUM;
    }

    public String label() {
        return Text.of("status." + Choice.keyOf(this));
    }
}
