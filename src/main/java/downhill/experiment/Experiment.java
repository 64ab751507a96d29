package downhill.experiment;

import downhill.data.Batches;
import downhill.network.Training;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Optimizers;
import downhill.optimizer.Problem;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import downhill.text.InputException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that decides a race. What happens at any step is a pure function of this value. */
public record Experiment(int seed, int steps, Problem problem, List<Runner> runners) {
    public static final int MOST_STEPS = 1_000_000_000;
    public static final Setting<Integer> SEED =
            new Setting<>("experiment.seed", new Whole(Integer.MIN_VALUE, Integer.MAX_VALUE), 0);
    public static final Setting<Integer> STEPS = new Setting<>("experiment.steps", new Whole(0, MOST_STEPS), 1000);

    public Experiment {
        runners = List.copyOf(runners);
    }

    public Experiment withSeed(int newSeed) {
        return new Experiment(newSeed, steps, problem, runners);
    }

    public Experiment withSteps(int newSteps) {
        return new Experiment(seed, newSteps, problem, runners);
    }

    public Experiment withProblem(Problem newProblem) {
        return Reshaping.tidy(this, new Experiment(seed, steps, newProblem, runners));
    }

    public Experiment withRunners(List<Runner> newRunners) {
        return new Experiment(seed, steps, problem, newRunners);
    }

    public Experiment withEachRunner(UnaryOperator<Runner> change) {
        return withRunners(runners.stream().map(change).toList());
    }

    public Experiment withRunner(int lane, UnaryOperator<Runner> change) {
        return Reshaping.tidy(this, withEachRunner(runner -> runner.lane() == lane ? change.apply(runner) : runner));
    }

    public Experiment withoutRunner(int lane) {
        return withRunners(
                runners.stream().filter(runner -> runner.lane() != lane).toList());
    }

    public Optional<Runner> runner(int lane) {
        return runners.stream().filter(runner -> runner.lane() == lane).findFirst();
    }

    /** The runners that are switched on. */
    public List<Runner> racing() {
        return runners.stream().filter(runner -> runner.get(Runner.ENABLED)).toList();
    }

    /** Adds a runner in a free lane, with whatever it leaves open chosen to suit the problem. */
    public Experiment adding(Runner runner) {
        if (runners.size() >= Runner.MOST) throw new InputException("runner.tooMany", Runner.MOST);
        if (!runner.optimizer().suits(problem))
            throw new InputException(
                    "optimizer.surfacesOnly", runner.optimizer().label());
        Settings settings = runner.settings()
                .orElse(Hyperparameters.LEARNING_RATE, () -> BuiltInSurfaces.rateFor(problem, runner.optimizer()))
                .orElse(Batches.SIZE, problem::usualBatch)
                .with(Runner.LANE, freeLane(runner));
        Runner added = runner.with(settings);
        for (int copy = 2; isNameTaken(added.name()); copy++) {
            added = added.with(Runner.NAME, runner.name().replaceFirst(" \\d+$", "") + " " + copy);
        }
        return withRunners(Stream.concat(runners.stream(), Stream.of(added)).toList());
    }

    /** Each of the five has a lane of its own, so that it has the same colour in every race. */
    private int freeLane(Runner runner) {
        int wanted = runner.settings().has(Runner.LANE) ? runner.lane() : Optimizers.FIVE.indexOf(runner.optimizer());
        return IntStream.concat(IntStream.of(wanted), IntStream.iterate(Optimizers.FIVE.size(), lane -> lane + 1))
                .filter(lane -> lane >= 0 && runner(lane).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private boolean isNameTaken(String name) {
        return runners.stream().anyMatch(runner -> runner.name().equals(name));
    }

    /** The five usual optimizers on a problem. */
    public static Experiment race(Problem problem, int steps) {
        Experiment race = new Experiment(0, steps, problem, List.of());
        for (Optimizer optimizer : Optimizers.FIVE) race = race.adding(Runner.of(optimizer));
        return race;
    }

    /** This experiment, if its parts fit together; otherwise an {@link InputException} says what does not. */
    public Experiment checked() {
        problem.objective(seed, Settings.NONE);
        for (Runner runner : runners) {
            boolean overrides = runner.settings().has(Training.OVERRIDES);
            try {
                if (overrides && !(problem instanceof Training)) throw new InputException("network.onSurface");
                if (overrides || runner.settings().has(Runner.HISTORY)) new Run(this, runner).advanceTo(0);
            } catch (InputException e) {
                throw e.under("runners[" + runners.indexOf(runner) + "]");
            }
        }
        return this;
    }
}
