package downhill.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.data.Dataset;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.network.Mlp;
import downhill.network.Predictor;
import downhill.network.Training;
import downhill.optimizer.Split;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One step of a bundled lesson, run as it is written, or with a control turned or another seed. */
record Trial(LessonStep step, RaceDocument document) {
    static final int SEEDS = 5;

    /** Steps often repeat an earlier step's runner. */
    private static final Map<Experiment, Run> RUNS = new ConcurrentHashMap<>();

    /** Steps are numbered from 1, as a learner counts them. */
    static Trial of(String lesson, int number) {
        LessonStep step = Course.lesson(lesson).steps().get(number - 1);
        return new Trial(step, (RaceDocument) step.document());
    }

    /** With one of the options of the step's control chosen. */
    Trial choosing(String label) {
        LessonControl control = step.controls().get(0);
        Object value = control.options().stream()
                .filter(option -> option.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value();
        return new Trial(step, (RaceDocument) control.knob().turned(document, value));
    }

    Trial changed(UnaryOperator<Experiment> change) {
        return new Trial(step, document.with(change.apply(experiment())));
    }

    /** The lesson's own seed, and those that follow it. */
    List<Trial> seeds() {
        return IntStream.range(0, SEEDS)
                .mapToObj(i -> changed(experiment -> experiment.withSeed(experiment.seed() + i)))
                .toList();
    }

    /** A claim must be true of the run that the learner sees, and of all other seeds but one at most. */
    void usually(Predicate<Trial> claim) {
        List<Boolean> held = seeds().stream().map(claim::test).toList();
        assertThat(held).startsWith(true).filteredOn(Boolean.FALSE::equals).hasSizeLessThan(2);
    }

    void always(Consumer<Trial> claim) {
        assertThat(seeds()).allSatisfy(claim);
    }

    @Override
    public String toString() {
        return "seed " + experiment().seed();
    }

    String answer() {
        return step.question().options().get(step.question().answer());
    }

    Experiment experiment() {
        return document.experiment();
    }

    Training training() {
        return (Training) experiment().problem();
    }

    Dataset data() {
        return training().data().dataset(experiment().seed());
    }

    Runner runner(int index) {
        return experiment().runners().get(index);
    }

    Mlp mlp(int runner) {
        return training().of(runner(runner).settings()).mlp(experiment().seed());
    }

    Run start(int runner) {
        return new Run(experiment(), runner(runner));
    }

    /** The finished run, which must not be advanced. */
    Run end(int runner) {
        return RUNS.computeIfAbsent(
                experiment().withRunners(List.of(runner(runner).recipe())),
                alone -> start(runner).advanceTo(alone.steps()));
    }

    double loss(int runner, Split split) {
        return end(runner).score(split).loss();
    }

    double loss(int runner) {
        return loss(runner, Split.TRAIN);
    }

    double accuracy(int runner) {
        return end(runner).score(Split.VALIDATION).accuracy();
    }

    Predictor predictor(int runner) {
        return training()
                .predictor(
                        experiment().seed(),
                        runner(runner).settings(),
                        end(runner).descent().theta);
    }

    /** A finished fit to one input, at some places along it. */
    double[] fit(int runner, double... x) {
        return predictor(runner).predict(new double[][] {x})[0];
    }
}
