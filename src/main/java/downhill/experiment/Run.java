package downhill.experiment;

import downhill.autograd.Functions;
import downhill.optimizer.Descent;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Objective;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Schedule;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.optimizer.Vectors;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One runner on its way: the only training loop there is. It belongs to one thread. */
public final class Run {
    /** A stint, ready to run. */
    private record Leg(Stint stint, Objective objective, Optimizer.Rule rule, double rate, Schedule schedule) {}

    private final List<Leg> legs = new ArrayList<>();
    private final Descent descent;
    private final double[] previous;
    private int leg;
    private boolean diverged;

    public Run(Experiment experiment, Runner runner) {
        // Stints that differ only in their edits share an objective, which holds large buffers.
        Map<Settings, Objective> objectives = new HashMap<>();
        for (Stint stint : Stint.of(runner)) {
            Settings settings = stint.settings();
            legs.add(new Leg(
                    stint,
                    objectives.computeIfAbsent(
                            settings, key -> experiment.problem().objective(experiment.seed(), key)),
                    runner.optimizer().rule(settings),
                    settings.get(Hyperparameters.LEARNING_RATE),
                    Schedule.of(settings.get(Schedule.SETTING))));
        }
        descent = new Descent(objective().start(), runner.optimizer().memory().size());
        previous = descent.theta.clone();
        for (Leg each : legs) {
            if (each.objective.start().length != previous.length
                    || each.stint.edits().keySet().stream().anyMatch(index -> index >= previous.length)) {
                throw new InputException("runner.historyMisfit", runner.name());
            }
        }
        diverged = !arrive();
    }

    /** Updates until the step is reached or the runner diverges. */
    public Run advanceTo(int step) {
        while (descent.step < step && !diverged) advance();
        return this;
    }

    private void advance() {
        System.arraycopy(descent.theta, 0, previous, 0, previous.length);
        if (!descent.hasStopped()) {
            legs.get(leg).rule.observe(objective(), descent);
            legs.get(leg).rule.update(descent, rate());
        }
        descent.step++;
        if (!arrive()) {
            diverged = true;
            descent.step--;
            findLeg();
            System.arraycopy(previous, 0, descent.theta, 0, previous.length);
            objective().evaluate(descent.step, descent.theta, descent.gradient);
        }
    }

    /** Begins any stint that is due and takes the gradient. Tells whether all is still finite. */
    private boolean arrive() {
        while (isNextLegDue()) {
            Stint next = legs.get(++leg).stint;
            next.edits().forEach((index, value) -> descent.theta[index] = value);
            // A change gives early stopping a fresh start.
            if (!next.edits().isEmpty()
                    || !next.settings().equals(legs.get(leg - 1).stint.settings())) descent.best = null;
        }
        objective().stopping().watch(descent, objective());
        double loss = objective().evaluate(descent.step, descent.theta, descent.gradient);
        return Double.isFinite(loss) && Functions.allFinite(descent.theta) && Functions.allFinite(descent.gradient);
    }

    private boolean isNextLegDue() {
        return leg + 1 < legs.size() && legs.get(leg + 1).stint.from() <= descent.step;
    }

    private void findLeg() {
        leg = 0;
        while (isNextLegDue()) leg++;
    }

    /** Goes back or forward to a state that this same runner was in. */
    public Run restore(Descent saved) {
        descent.restore(saved);
        Arrays.fill(previous, Double.NaN);
        findLeg();
        diverged = false;
        return this;
    }

    /** The live state, which the next update overwrites. */
    public Descent descent() {
        return descent;
    }

    public int step() {
        return descent.step;
    }

    /** Whether the next update would leave the finite numbers, so that the runner stays where it is. */
    public boolean hasDiverged() {
        return diverged;
    }

    public Objective objective() {
        return legs.get(leg).objective;
    }

    /** The learning rate of the next update, after its schedule. */
    public double rate() {
        Leg now = legs.get(leg);
        return now.rate * now.schedule.factor(descent.step);
    }

    public Score score(Split split) {
        return objective().score(split, descent.theta);
    }

    /** How far the last update moved, or NaN if none was made since the start or the last restore. */
    double lastStride() {
        return descent.step == 0 || diverged ? Double.NaN : Vectors.distance(previous, descent.theta);
    }
}
