package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.experiment.Sample;
import downhill.network.Initialisation;
import downhill.network.Mlp;
import downhill.network.Training;
import downhill.network.Widths;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Optimizers;
import downhill.optimizer.Split;
import downhill.setting.Settings;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Quick runs that show whether a runner's training loss could be lower. Each leaves a line of evidence. */
final class Comparisons {
    private static final int MORE_STEPS = 500;
    private static final int STEPS = 2000;
    private static final int CHECKS = 10;
    private static final int RESTARTS = 4;
    private static final int MOST_RUNS = 7 + RESTARTS;
    private static final double RATE_FACTOR = 3;

    /** The lowest training loss of a run, and whether it really did better. */
    private record Outcome(double least, boolean better) {}

    private final Training training;
    private final int seed;
    private final Sample now;
    private final DoubleConsumer progress;
    private final Consumer<String> evidence;
    private int runs;

    Comparisons(Training training, int seed, Sample now, DoubleConsumer progress, Consumer<String> evidence) {
        this.training = training;
        this.seed = seed;
        this.now = now;
        this.progress = progress;
        this.evidence = evidence;
    }

    boolean goingOnIsBetter(Run run) {
        return noted(follow(run, MORE_STEPS), "diagnosis.longer", MORE_STEPS);
    }

    boolean adamIsBetter(Settings network, String key) {
        return noted(adam(network), key, Widths.format(network.get(Training.HIDDEN)));
    }

    /** A small network has poor local minima, and small starting weights can hold its units in their straight parts. */
    boolean aRestartIsBetter(Settings network) {
        Mlp mlp = training.with(network).mlp(seed);
        Outcome best = new Outcome(Double.POSITIVE_INFINITY, false);
        for (int restart = 1; restart <= RESTARTS && !best.better; restart++) {
            double scale = 2 * restart;
            List<Double> start = Arrays.stream(Initialisation.DEFAULT.start(mlp, seed + restart))
                    .mapToObj(w -> scale * w)
                    .toList();
            Outcome outcome = adam(network.with(Training.PARAMETERS, start));
            if (outcome.better || outcome.least < best.least) best = outcome;
        }
        return noted(best, "diagnosis.restarts", RESTARTS);
    }

    /** A higher or a lower learning rate at which the same optimizer does better, if either does. */
    Optional<Double> aBetterRate(Experiment experiment, Progress stuck) {
        int steps = Math.clamp(stuck.step(), MORE_STEPS, STEPS);
        List<Object> found = new ArrayList<>(List.of(Numbers.count(steps)));
        Optional<Double> better = Optional.empty();
        double least = Double.POSITIVE_INFINITY;
        for (double factor : List.of(RATE_FACTOR, 1 / RATE_FACTOR)) {
            double rate = Numbers.rounded(factor * stuck.runner().rate(), 2);
            Runner retuned = stuck.runner().withoutHistory().with(Hyperparameters.LEARNING_RATE, rate);
            Outcome outcome = follow(new Run(experiment, retuned), steps);
            found.addAll(List.of(Numbers.brief(rate), Numbers.reading(outcome.least)));
            if (outcome.better && outcome.least < least) {
                better = Optional.of(rate);
                least = outcome.least;
            }
        }
        evidence.accept(Text.of("diagnosis.rates", found.toArray()));
        return better;
    }

    private Outcome adam(Settings network) {
        Experiment trial = new Experiment(seed, STEPS, training.with(network), List.of())
                .adding(Runner.of(Optimizers.ALL.read("adam")));
        return follow(new Run(trial, trial.runners().getFirst()), STEPS);
    }

    /**
     * A run does better if at some check it has half the training loss. Where there are validation rows it must gain on
     * those too, since learning the noise by heart is no gain.
     */
    private Outcome follow(Run run, int steps) {
        int first = run.step();
        double least = Double.POSITIVE_INFINITY;
        boolean better = false;
        for (int check = 1; check <= CHECKS; check++) {
            Job.here().advance(run, first + steps * check / CHECKS);
            progress.accept((runs + (double) check / CHECKS) / MOST_RUNS);
            double loss = run.score(Split.TRAIN).loss();
            if (loss < least) least = loss;
            better |= isHalved(loss)
                    && (!now.validation().exists()
                            || run.score(Split.VALIDATION).loss()
                                    < 0.8 * now.validation().loss());
        }
        runs++;
        return new Outcome(least, better);
    }

    private boolean isHalved(double loss) {
        return loss < now.train().loss() / 2;
    }

    private boolean noted(Outcome outcome, String key, Object detail) {
        evidence.accept(Text.of(key, detail, Numbers.reading(outcome.least), Numbers.count(STEPS)));
        if (!outcome.better && isHalved(outcome.least)) evidence.accept(Text.of("diagnosis.onlyNoise"));
        return outcome.better;
    }
}
