package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.optimizer.Descent;
import downhill.optimizer.Objective;
import downhill.optimizer.Optimizer;
import downhill.setting.Settings;
import downhill.surface.Position;
import java.util.Arrays;
import java.util.List;

/**
 * The update that a runner on a surface is about to make, taken apart.
 *
 * @param memory the optimizer's running values once the update is made
 * @param move Δθ
 * @param fresh what Δθ would be if the runner had no momentum
 * @param rates η/σ for each axis
 */
public record NextStep(
        double rate, Position gradient, List<Position> memory, Position move, Position fresh, Position rates) {
    public static NextStep of(Experiment experiment, Progress progress) {
        Runner runner = progress.runner();
        Optimizer optimizer = runner.optimizer();
        Settings settings = runner.settingsAt(progress.step());
        Descent before = progress.descent();
        Descent after = before.copy();
        Descent forgetful = before.copy();
        int momentum = optimizer.memory().indexOf("m");
        if (momentum >= 0) Arrays.fill(forgetful.memory[momentum], 0);

        double rate = progress.now().rate();
        Optimizer.Rule rule = optimizer.rule(settings);
        Objective objective = experiment.problem().objective(experiment.seed(), settings);
        for (Descent descent : List.of(after, forgetful)) {
            rule.observe(objective, descent);
            rule.update(descent, rate);
            descent.step++;
        }
        Position here = Position.of(before.theta);
        return new NextStep(
                rate,
                Position.of(before.gradient),
                Arrays.stream(after.memory).map(Position::of).toList(),
                Position.of(after.theta).plus(-1, here),
                Position.of(forgetful.theta).plus(-1, here),
                new Position(
                        rate / optimizer.divisor(settings, after, 0), rate / optimizer.divisor(settings, after, 1)));
    }

    /** The part of Δθ that momentum carries over from earlier steps. */
    public Position carried() {
        return move.plus(-1, fresh);
    }
}
