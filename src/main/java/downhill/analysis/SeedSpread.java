package downhill.analysis;

import downhill.data.Dataset;
import downhill.data.Scaling;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.network.Mlp;
import downhill.network.Training;
import downhill.optimizer.Split;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The same race under one seed after another, each with its own made-up points, split, start and batches.
 *
 * @param seeds how many there will be, the first being the experiment's own
 */
public record SeedSpread(int seeds, List<Runner> runners, List<Outcome> outcomes) {
    private static final int CHECKS = 80;
    private static final int MOST_KEPT_PARAMETERS = 50_000;

    /**
     * One runner under one seed.
     *
     * @param losses on the validation rows or, where there are none, on the training rows
     * @param fitted the network at the end, unless it is too large to keep many of
     */
    public record Outcome(int seed, int lane, List<Integer> steps, List<Double> losses, Optional<Fitted> fitted) {}

    /** A trained network with the scaling of its own seed's data. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
    public record Fitted(Mlp mlp, double[] theta, List<Scaling> inputs, Scaling target) {}

    /** Trains each to the experiment's last step, and hands over the outcomes so far after each one. */
    public static SeedSpread run(Experiment experiment, int seeds, Consumer<SeedSpread> soFar) {
        Training usual = (Training) experiment.problem();
        List<Runner> runners = experiment.racing();
        // In a fixed order, whichever of them ends first.
        Set<Outcome> outcomes =
                new TreeSet<>(Comparator.comparingInt((Outcome outcome) -> outcome.seed - experiment.seed())
                        .thenComparingInt(Outcome::lane));
        Supplier<SeedSpread> result = () -> new SeedSpread(seeds, runners, List.copyOf(outcomes));
        soFar.accept(result.get());
        Job job = Job.here();
        for (int i = 0; i < seeds; i++) {
            // A source of its own, which takes the seed's rows with it when it goes.
            Training training = new Training(usual.data().with(usual.data().settings()), usual.network());
            Experiment seeded = experiment.withProblem(training).withSeed(experiment.seed() + i);
            job.forEach(runners.size(), runner -> {
                Outcome outcome = outcome(seeded, runners.get(runner), job);
                synchronized (outcomes) {
                    outcomes.add(outcome);
                    soFar.accept(result.get());
                }
            });
        }
        return result.get();
    }

    /** The rows whose loss is followed. */
    public static Split split(Dataset data) {
        return data.validation().rows() > 0 ? Split.VALIDATION : Split.TRAIN;
    }

    private static Outcome outcome(Experiment experiment, Runner runner, Job job) {
        Dataset data = ((Training) experiment.problem()).data().dataset(experiment.seed());
        SampledLoss sampled = new SampledLoss(experiment);
        Run run = new Run(experiment, runner);
        List<Integer> steps = new ArrayList<>();
        List<Double> losses = new ArrayList<>();
        Checks.along(run, experiment.steps(), CHECKS, job, () -> {
            steps.add(run.step());
            losses.add(sampled.of(runner.settingsAt(run.step()))
                    .score(split(data), run.descent().theta)
                    .loss());
        });
        Training training = ((Training) experiment.problem()).of(runner.settingsAt(run.step()));
        Optional<Fitted> fitted = Optional.of(
                        new Fitted(training.mlp(experiment.seed()), run.descent().theta, data.inputs(), data.target()))
                .filter(network -> network.theta.length <= MOST_KEPT_PARAMETERS && !run.hasDiverged());
        return new Outcome(experiment.seed(), runner.lane(), List.copyOf(steps), List.copyOf(losses), fitted);
    }

    public List<Outcome> of(int lane) {
        return outcomes.stream().filter(outcome -> outcome.lane == lane).toList();
    }

    /** The share of the runs that are done. */
    public double progress() {
        return runners.isEmpty() ? 1 : outcomes.size() / (double) (seeds * runners.size());
    }
}
