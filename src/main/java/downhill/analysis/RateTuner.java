package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Split;
import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/** Gives every runner the learning rate that does best within the experiment's steps, by the same search for each. */
public final class RateTuner {
    /** A rate's result: the mean loss over the last tenth of the run, which luck sways less, and over the whole run. */
    private record Trial(double rate, double late, double overall) {}

    private static final int LOOKS = 100;

    /** Rates on either side of the middle one, in the coarse search and in the fine one. */
    private static final int COARSE = 15;

    private static final int FINE = 6;
    private static final int TRIALS = (2 * COARSE + 1) + 1 + (2 * FINE + 1);

    private final Experiment experiment;
    private final AtomicInteger looked = new AtomicInteger();
    private final Job job;

    private RateTuner(Experiment experiment, DoubleConsumer report) {
        this.experiment = experiment;
        job = Job.reporting(() -> report.accept(
                (double) looked.get() / (LOOKS * TRIALS * experiment.racing().size())));
    }

    /** Reports the share of the work that is done. Stops if its thread is interrupted. */
    public static Experiment tuned(Experiment experiment, DoubleConsumer report) {
        RateTuner tuner = new RateTuner(experiment, report);
        Experiment tuned = experiment;
        for (Runner racing : experiment.racing()) {
            double rate = tuner.bestRate(racing);
            tuned = tuned.withRunner(racing.lane(), runner -> runner.with(Hyperparameters.LEARNING_RATE, rate));
        }
        return tuned;
    }

    /** Tries six decades coarsely, and then the best one finely. */
    private double bestRate(Runner runner) {
        List<Trial> trials =
                new ArrayList<>(trials(runner, experiment.problem().suitableRate(runner.optimizer()), COARSE, 0.2));
        trials.addAll(trials(runner, runner.rate(), 0, 0));
        trials.addAll(trials(runner, best(trials).rate, FINE, 0.03));
        Trial best = best(trials);
        return Double.isFinite(best.late) ? best.rate : runner.rate();
    }

    /** Of the rates that end as low as any, to within rounding, the one that gets there soonest. */
    private static Trial best(List<Trial> trials) {
        double lowest = trials.stream().mapToDouble(Trial::late).min().orElseThrow();
        return trials.stream()
                .filter(trial -> trial.late <= lowest + 1e-12 * (trial.overall - lowest) || trial.late == lowest)
                .min(Comparator.comparingDouble(Trial::overall))
                .orElseThrow();
    }

    private List<Trial> trials(Runner runner, double middle, int eachSide, double decades) {
        Trial[] trials = new Trial[2 * eachSide + 1];
        job.forEach(trials.length, i -> {
            double rate = eachSide == 0
                    ? middle
                    : Numbers.rounded(Math.min(1e100, middle * StrictMath.pow(10, (i - eachSide) * decades)), 2);
            Run run = new Run(experiment, runner.with(Hyperparameters.LEARNING_RATE, rate));
            double late = 0, overall = 0;
            for (int look = 1; look <= LOOKS; look++) {
                job.advance(run, (int) ((long) experiment.steps() * look / LOOKS));
                double loss = run.hasDiverged()
                        ? Double.POSITIVE_INFINITY
                        : run.score(Split.TRAIN).loss();
                overall += loss / LOOKS;
                looked.incrementAndGet();
                if (look > LOOKS - 10) late += loss / 10;
            }
            trials[i] = new Trial(rate, Double.isNaN(late) ? Double.POSITIVE_INFINITY : late, overall);
        });
        return List.of(trials);
    }
}
