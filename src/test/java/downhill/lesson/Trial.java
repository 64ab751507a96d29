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

/** A played step whose runners train networks, with their scores over several seeds. */
record Trial(Played played) {
    private static final int SEEDS = 5;

    /** Steps often repeat an earlier step's runner. */
    private static final Map<Experiment, Run> RUNS = new ConcurrentHashMap<>();

    static Trial of(String lesson, int number) {
        return new Trial(Played.step(lesson, number));
    }

    Trial choosing(String label) {
        return new Trial(played.pick(label));
    }

    Trial changed(UnaryOperator<Experiment> change) {
        return new Trial(new Played(played.step(), document().with(change.apply(experiment()))));
    }

    List<Trial> seeds(int count) {
        return played.seeds(count).stream().map(Trial::new).toList();
    }

    List<Trial> seeds() {
        return seeds(SEEDS);
    }

    RaceDocument document() {
        return (RaceDocument) played.document();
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
        return played.answer();
    }

    Experiment experiment() {
        return played.experiment();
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
