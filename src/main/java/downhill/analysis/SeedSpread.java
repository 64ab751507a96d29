package downhill.analysis;

import downhill.data.Dataset;
import downhill.data.Scaling;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.experiment.Sample;
import downhill.network.Mlp;
import downhill.network.Training;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
     * @param fitted the network at the end, unless it is too large to keep many of
     */
    public record Outcome(int seed, int lane, List<Sample> trace, boolean diverged, Optional<Fitted> fitted) {
        public Sample last() {
            return trace.get(trace.size() - 1);
        }
    }

    /** A trained network with the scaling of its own seed's data. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and too long to compare by value.
    public record Fitted(Mlp mlp, double[] theta, List<Scaling> inputs, Scaling target) {}

    /** Trains each to the experiment's last step, and hands over the outcomes so far after each one. */
    public static SeedSpread run(Experiment experiment, int seeds, Consumer<SeedSpread> soFar) {
        Training usual = (Training) experiment.problem();
        // A source of its own, since a source remembers the rows of one seed and the window needs its own.
        Training training = new Training(usual.data().with(usual.data().settings()), usual.network());
        List<Outcome> outcomes = new ArrayList<>();
        Supplier<SeedSpread> result = () -> new SeedSpread(seeds, experiment.racing(), List.copyOf(outcomes));
        soFar.accept(result.get());
        for (int i = 0; i < seeds; i++) {
            for (Runner runner : experiment.racing()) {
                outcomes.add(outcome(experiment.withProblem(training).withSeed(experiment.seed() + i), runner));
                soFar.accept(result.get());
            }
        }
        return result.get();
    }

    private static Outcome outcome(Experiment experiment, Runner runner) {
        Run run = new Run(experiment, runner);
        List<Sample> trace = new ArrayList<>();
        int count = Math.min(CHECKS, experiment.steps());
        for (int i = 0; i <= count && (i == 0 || !run.hasDiverged()); i++) {
            trace.add(Sample.of(Job.here().advance(run, (int) ((long) experiment.steps() * i / Math.max(1, count)))));
        }
        Training training = ((Training) experiment.problem()).of(runner.settingsAt(run.step()));
        Dataset data = training.data().dataset(experiment.seed());
        Optional<Fitted> fitted = Optional.of(
                        new Fitted(training.mlp(experiment.seed()), run.descent().theta, data.inputs(), data.target()))
                .filter(network -> network.theta.length <= MOST_KEPT_PARAMETERS && !run.hasDiverged());
        return new Outcome(experiment.seed(), runner.lane(), List.copyOf(trace), run.hasDiverged(), fitted);
    }

    public List<Outcome> of(int lane) {
        return outcomes.stream().filter(outcome -> outcome.lane == lane).toList();
    }

    /** The share of the runs that are done. */
    public double progress() {
        return runners.isEmpty() ? 1 : outcomes.size() / (double) (seeds * runners.size());
    }
}
