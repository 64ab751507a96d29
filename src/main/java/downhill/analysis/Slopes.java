package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.optimizer.Momentum;
import downhill.optimizer.Nesterov;
import downhill.optimizer.Objective;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Sgd;
import downhill.optimizer.Vectors;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the gradient and the curvature under a network say about why its optimizer is slow. */
final class Slopes {
    /** From this ratio of the steep slopes to the median, one learning rate cannot suit all parameters. */
    private static final double UNEVEN = 4;

    private Slopes() {}

    /** @param baseline the loss of ignoring the inputs, against which a slope is small or not */
    static List<String> describe(Experiment experiment, Progress runner, double baseline) {
        Objective objective = new SampledLoss(experiment).of(runner.runner().settingsAt(runner.step()));
        double[] gradient = objective.gradient(runner.descent().theta);
        double slope = Vectors.norm(gradient);
        Curvature curvature = Curvature.at(objective, runner.descent().theta);
        List<String> lines = new ArrayList<>();
        lines.add(Text.of(
                "diagnosis.slope",
                Numbers.brief(slope),
                Numbers.brief(curvature.least()),
                Numbers.brief(curvature.greatest())));
        Optimizer optimizer = runner.runner().optimizer();
        double rate = runner.now().rate();
        if (optimizer instanceof Sgd && rate * curvature.greatest() > 1.9) {
            lines.add(Text.of("diagnosis.tooSharp", Numbers.brief(2 / rate)));
        } else if (slope * objective.reach() < 0.5 * baseline) {
            lines.add(Text.of(curvature.least() < -0.01 * curvature.size() ? "diagnosis.saddle" : "diagnosis.flat"));
        }
        boolean proportional =
                optimizer instanceof Sgd || optimizer instanceof Momentum || optimizer instanceof Nesterov;
        double unevenness = unevenness(gradient);
        if (proportional && unevenness >= UNEVEN) lines.add(Text.of("diagnosis.uneven", Numbers.brief(unevenness, 2)));
        return lines;
    }

    /** The 90th percentile of the slopes over their median. Those of dead units are 0 for any optimizer, and left out. */
    static double unevenness(double[] gradient) {
        double[] sizes = Arrays.stream(gradient)
                .map(Math::abs)
                .filter(size -> size > 0)
                .sorted()
                .toArray();
        return sizes.length < 10 ? 1 : sizes[sizes.length * 9 / 10] / sizes[sizes.length / 2];
    }
}
