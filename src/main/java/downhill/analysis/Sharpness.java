package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The top eigenvalue of a runner's Hessian at one step.
 *
 * @param limit 2/η, the sharpness above which plain gradient descent at this step's learning rate cannot settle
 */
public record Sharpness(int step, double value, double limit) {
    public static final int CHECKS = 120;

    /** Close enough to draw, at a fraction of the products that full precision takes. */
    private static final double TOLERANCE = 1e-4;

    /** Follows a runner to the experiment's end, and hands over the checks so far after each one. */
    public static List<Sharpness> along(Experiment experiment, Runner runner, Consumer<List<Sharpness>> soFar) {
        Run run = new Run(experiment, runner);
        List<Sharpness> checks = new ArrayList<>();
        SampledLoss sampled = new SampledLoss(experiment);
        Checks.along(run, experiment.steps(), CHECKS, Job.here(), () -> {
            double value =
                    Curvature.sharpness(sampled.of(runner.settingsAt(run.step())), run.descent().theta, TOLERANCE);
            checks.add(new Sharpness(run.step(), value, 2 / run.rate()));
            soFar.accept(List.copyOf(checks));
        });
        return checks;
    }
}
