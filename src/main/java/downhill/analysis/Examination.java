package downhill.analysis;

import downhill.analysis.Diagnosis.Finding;
import downhill.data.DataSource;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Run;
import downhill.network.Activation;
import downhill.network.Regularisation;
import downhill.network.Training;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * Answers "why is it stuck?" in order: training loss, then validation loss, then the shifted test. Losses are judged
 * against the baseline, which is the loss of the best guess that ignores the inputs, so that their scale does not matter.
 */
public final class Examination {
    /** Shares of the baseline. */
    private static final double LOW = 0.1;

    private static final double TOLERABLE = 0.35;
    private static final double WIDE_GAP = 0.15;
    private static final double UNTRAINED = 0.9;

    /** Up to this many parameters, a network is tried from several starts. */
    private static final int SMALL = 1000;

    private final Experiment experiment;
    private final Progress runner;
    private final Training training;
    private final Comparisons comparisons;
    private final Score train;
    private final Score validation;
    private final double baseline;
    private final List<String> evidence = new ArrayList<>();
    private Optional<String> remedy = Optional.empty();

    private Examination(Experiment experiment, Progress runner, DoubleConsumer progress) {
        this.experiment = experiment;
        this.runner = runner;

        training = ((Training) experiment.problem()).of(runner.runner().settingsAt(runner.step()));
        train = runner.now().train();
        validation = runner.now().validation();
        baseline = training.baseline(experiment.seed());
        comparisons = new Comparisons(training, experiment.seed(), runner.now(), progress, evidence::add);
    }

    public static Diagnosis of(Experiment experiment, Progress runner, DoubleConsumer progress) {
        Examination examination = new Examination(experiment, runner, progress);
        Finding finding = examination.finding();
        return new Diagnosis(finding, examination.remedy.orElse(finding.advice()), List.copyOf(examination.evidence));
    }

    private Finding finding() {
        if (runner.diverged() || !Double.isFinite(train.loss())) {
            note("diagnosis.notFinite", runner.step());
            return Finding.DIVERGED;
        }
        if (baseline == 0) {
            note("diagnosis.constant");
            return Finding.UNCLEAR;
        }
        note(
                "diagnosis.train",
                Numbers.reading(train.loss()),
                Numbers.percent(train.loss() / baseline),
                Numbers.reading(baseline));
        Optional<Finding> underfit = train.loss() > LOW * baseline ? whyTrainingIsHigh() : Optional.empty();
        if (underfit.isPresent()) return underfit.get();
        if (!validation.exists()) {
            note("diagnosis.noValidation");
            return Finding.UNCLEAR;
        }
        note("diagnosis.validation", Numbers.reading(validation.loss()), Numbers.count(validation.rows()));
        if (isFarAbove(validation, train)) return Finding.OVERFITTING;
        if (train.loss() > TOLERABLE * baseline) return Finding.UNCLEAR;
        return isTestFarWorse() ? Finding.MISMATCH : Finding.HEALTHY;
    }

    private Optional<Finding> whyTrainingIsHigh() {
        if (comparisons.goingOnIsBetter(resumed())) return Optional.of(Finding.UNFINISHED);
        Settings network = training.network().without(Training.INITIALISATION, Training.PARAMETERS);
        List<Integer> hidden = network.get(Training.HIDDEN);
        // A deeper network can imitate a shallower one, so it is only optimisation that can leave it behind.
        if (comparisons.adamIsBetter(network, "diagnosis.adam")
                || (hidden.size() > 1
                        && comparisons.adamIsBetter(
                                network.with(Training.HIDDEN, hidden.subList(0, 1)), "diagnosis.shallower"))
                || (!hidden.isEmpty()
                        && runner.descent().theta.length <= SMALL
                        && comparisons.aRestartIsBetter(network))) {
            remedy = comparisons
                    .aBetterRate(experiment, runner)
                    .map(rate -> Text.of(
                            rate > runner.runner().rate() ? "diagnosis.rateTooLow" : "diagnosis.rateTooHigh",
                            Numbers.brief(rate)));
            evidence.addAll(Slopes.describe(experiment, runner, baseline));
            return Optional.of(Finding.OPTIMISATION);
        }
        Settings free = network.without(Regularisation.ALL.toArray(Setting<?>[]::new));
        if (Regularisation.isUsed(network) && comparisons.adamIsBetter(free, "diagnosis.unregularised")) {
            return Optional.of(Finding.TOO_CONSTRAINED);
        }
        int widest = hidden.stream().mapToInt(Integer::intValue).max().orElse(0);
        int width = Math.clamp(2L * widest, 32, 256);
        Settings roomy = free.without(Training.FEATURES)
                .with(Training.HIDDEN, List.of(width, width))
                .with(Training.ACTIVATION, Activation.RELU);
        if (!comparisons.adamIsBetter(roomy, "diagnosis.larger")) return Optional.empty();
        evidence.addAll(Slopes.describe(experiment, runner, baseline));
        int size = training.with(roomy).mlp(experiment.seed()).size();
        boolean linear = hidden.isEmpty() || network.get(Training.ACTIVATION) == Activation.LINEAR;
        if (!linear && train.loss() > UNTRAINED * baseline) {
            note("diagnosis.neverStarted");
            return Optional.of(Finding.UNCLEAR);
        }
        return Optional.of(linear || size > runner.descent().theta.length ? Finding.TOO_SMALL : Finding.OPTIMISATION);
    }

    private Run resumed() {
        return new Run(experiment, runner.runner()).restore(runner.descent());
    }

    /** The test rows stay sealed unless they were moved on purpose. */
    private boolean isTestFarWorse() {
        DataSource data = training.data();
        if (data.get(DataSource.SHIFT) == 0 && !data.settings().has(DataSource.TEST_X)) return false;
        Score test = resumed().score(Split.TEST);
        if (test.exists()) note("diagnosis.test", Numbers.reading(test.loss()), Numbers.count(test.rows()));
        return isFarAbove(test, validation);
    }

    private boolean isFarAbove(Score one, Score other) {
        return one.loss() > 2 * other.loss() && one.loss() - other.loss() > WIDE_GAP * baseline;
    }

    private void note(String key, Object... arguments) {
        evidence.add(Text.of(key, arguments));
    }
}
