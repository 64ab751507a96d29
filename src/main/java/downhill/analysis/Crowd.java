package downhill.analysis;

import downhill.data.Batches;
import downhill.experiment.Runner;
import downhill.optimizer.Descent;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Schedule;
import downhill.optimizer.Split;
import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.surface.SurfaceObjective;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Many runs of one runner, from different starts or seeds, side by side in one tensor. Update rules treat each
 * parameter by itself, so one long θ serves them all. A run that diverges becomes NaN.
 */
final class Crowd {
    private final int size;
    private final SurfaceObjective objective;
    private final Optimizer.Rule rule;
    private final double rate;
    private final Schedule schedule;
    private final Descent descent;

    /** Run i has the seed {@code firstSeed + i * seedGap}. A fork's present settings hold from step 0. */
    Crowd(Surface surface, Runner runner, List<Position> starts, int firstSeed, int seedGap) {
        size = starts.size();
        objective = new SurfaceObjective(surface, runner.get(Batches.SIZE), size, firstSeed, seedGap);
        rule = runner.optimizer().rule(runner.settings());
        rate = runner.rate();
        schedule = Schedule.of(runner.get(Schedule.SETTING));
        double[] theta = DoubleStream.concat(
                        starts.stream().mapToDouble(Position::x),
                        starts.stream().mapToDouble(Position::y))
                .toArray();
        descent = new Descent(theta, runner.optimizer().memory().size());
        arrive();
    }

    /** How many runs make a crowd whose buffers stay in the processor's cache. */
    static int fitting(Surface surface, Runner runner) {
        int rows = Math.min(
                runner.get(Batches.SIZE),
                Math.max(1, surface.samples(Split.TRAIN).size()));
        return Math.max(16, 256 / rows & -16);
    }

    void advanceTo(int step, Job job) {
        while (descent.step < step) {
            job.check();
            rule.observe(objective, descent);
            rule.update(descent, rate * schedule.factor(descent.step));
            descent.step++;
            arrive();
        }
    }

    private void arrive() {
        double[] losses = objective.losses(descent.step, descent.theta, descent.gradient);
        for (int i = 0; i < size; i++) {
            if (!Double.isFinite(losses[i])) descent.theta[i] = Double.NaN;
        }
    }

    Position position(int run) {
        return new Position(descent.theta[run], descent.theta[size + run]);
    }
}
