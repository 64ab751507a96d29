package downhill.export.script;

import downhill.analysis.Job;
import downhill.data.Batches;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Run;
import downhill.experiment.Snapshot;
import downhill.experiment.Stint;
import downhill.network.Training;
import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.surface.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A PyTorch script that repeats an experiment. */
public final class TorchScript {
    /** A hundredth of what is promised, since one trial only samples the drift. */
    private static final double NOTABLE_DRIFT = 1e-11;

    private static final List<String> OPTIONS =
            List.of("lr=None", "batch=None", "l1=0", "l2=0", "dropout=0", "jitter=0", "mirror=False", "stopping=None");

    private final Template template = new Template();
    private final List<String> lines = new ArrayList<>();
    private final Experiment experiment;
    private final TorchProblem problem;

    private TorchScript(Experiment experiment) {
        this.experiment = experiment;
        problem = experiment.problem() instanceof Training training
                ? new TorchNetwork(training, experiment, template)
                : new TorchSurface((Surface) experiment.problem(), template);
    }

    /** Takes the race at its last step, so that the script can say what to expect */
    public static String of(Snapshot end) {
        TorchScript script = new TorchScript(end.experiment());
        end.runners().forEach(runner -> script.add(runner));
        return script.render();
    }

    private void add(Progress end) {
        List<Stint> stints = stints(end);
        TorchOptimizer optimizer = new TorchOptimizer(end.runner().optimizer(), stints);
        Settings before = stints.getFirst().settings();
        lines.add(problem.variable() + " = " + problem.create(before));
        lines.add("optimizer = " + optimizer.type(template) + "(" + problem.parameters() + ", "
                + optimizer.arguments(before) + ")");
        for (int i = 0; i < stints.size(); i++) {
            Stint stint = stints.get(i);
            if (i > 0) fork(stint, optimizer);
            lines.addAll(problem.prepare(before, stint.settings()));
            train(stint, i + 1 < stints.size() ? stints.get(i + 1).from() : end.step());
            before = stint.settings();
        }
        lines.addAll(problem.finish(before, end.step()));
        if (end.step() < experiment.steps())
            lines.add("# One more update would overflow, so Downhill stops this runner here.");
        double drift = drift(end);
        if (!(drift <= NOTABLE_DRIFT * Math.max(1, Math.abs(end.loss())))) {
            lines.add("# Not exact: this run amplifies rounding. In Downhill, changing only the last bit of the");
            lines.add("# parameters at each step moves its final loss by " + String.format(Locale.ROOT, "%.0e", drift)
                    + ".");
        }
        lines.add("results.append(summary(" + Python.string(end.runner().name()) + ", " + end.step() + ", "
                + problem.variable() + "))  # Downhill's loss: " + Python.number(end.loss()));
        lines.add("");
    }

    /** How far the final loss moves if every update is rounded a little differently, as another library's will be. */
    private double drift(Progress end) {
        Run run = new Run(experiment, end.runner());
        Draws draws = new Draws(experiment.seed(), Purpose.DIRECTIONS);
        while (run.step() < end.step() && !run.hasDiverged()) {
            double[] theta = Job.here().advance(run, run.step() + 1).descent().theta;
            for (int i = 0; i < theta.length; i++) theta[i] *= 1 + Math.ulp(1.0) * (draws.below(3) - 1);
        }
        return Math.abs(run.score(Split.TRAIN).loss() - end.loss());
    }

    /** Those that were reached, without forks that changed nothing. */
    private static List<Stint> stints(Progress end) {
        List<Stint> stints = new ArrayList<>();
        for (Stint stint : Stint.of(end.runner())) {
            boolean same = !stints.isEmpty()
                    && stint.edits().isEmpty()
                    && stint.settings().equals(stints.getLast().settings());
            if (!same && stint.from() <= end.step()) stints.add(stint);
        }
        return stints;
    }

    private void fork(Stint stint, TorchOptimizer optimizer) {
        lines.add("# A fork: from here on other settings hold, and the optimizer keeps its memory.");
        lines.add("optimizer.param_groups[0].update(" + optimizer.arguments(stint.settings()) + ")");
        if (template.needs("stopping")) {
            lines.add("for state in optimizer.state.values():  # Steps count on while a runner is stopped.");
            lines.add("    state[\"step\"] = torch.tensor(" + stint.from() + ".0)");
        }
        if (stint.edits().isEmpty()) return;
        template.need("edits");
        lines.add(new TreeMap<>(stint.edits())
                .entrySet().stream()
                        .map(edit -> edit.getKey() + ": " + Python.number(edit.getValue()))
                        .collect(Collectors.joining(", ", "overwrite(optimizer, {", "})")));
    }

    private void train(Stint stint, int until) {
        List<String> arguments = new ArrayList<>(List.of(
                problem.variable(),
                "optimizer",
                "range(" + (stint.from() > 0 ? stint.from() + ", " : "") + until + ")"));
        int batch = stint.settings().get(Batches.SIZE);
        if (batch < problem.rows()) {
            arguments.add(template.need("batch") + "=" + batch);
            if (problem.shuffles()) template.need("shuffle");
        }
        arguments.addAll(problem.options(stint.settings()));
        TorchOptimizer.schedule(stint.settings()).ifPresent(rate -> arguments.add(template.need("lr") + "=" + rate));
        lines.add("train(" + String.join(", ", arguments) + ")");
    }

    @SuppressWarnings("EnumOrdinal") // Purpose promises to keep its order.
    private String render() {
        template.fill("seed", experiment.seed());
        for (Purpose purpose : Purpose.values()) template.fill(Choice.keyOf(purpose) + "Purpose", purpose.ordinal());
        template.fill(
                "options",
                OPTIONS.stream()
                        .filter(option -> template.needs(option.substring(0, option.indexOf('='))))
                        .map(option -> ", " + option)
                        .collect(Collectors.joining()));
        template.fill(
                "runs",
                lines.stream()
                        .map(line -> line.isEmpty() ? line : "    " + line)
                        .collect(Collectors.joining("\n")));
        template.fill("problem", problem.render());
        return template.render("script.py") + "\n";
    }
}
