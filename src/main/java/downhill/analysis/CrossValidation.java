package downhill.analysis;

import downhill.data.DataSource;
import downhill.data.Spread;
import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.network.Training;
import downhill.optimizer.Score;
import downhill.optimizer.Split;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every runner trained once for each fold, on the other folds, and scored on that one. The test rows take no part.
 *
 * @param scores for each runner, those of the folds that are done
 */
public record CrossValidation(int folds, List<Runner> runners, List<List<Score>> scores) {
    /** Trains each to the experiment's last step, and hands over the table so far after each cell. */
    public static CrossValidation run(Experiment experiment, int folds, Consumer<CrossValidation> soFar) {
        Training training = (Training) experiment.problem();
        List<Runner> runners = experiment.racing();
        AtomicReference<CrossValidation> table = new AtomicReference<>(
                new CrossValidation(folds, runners, Collections.nCopies(runners.size(), List.of())));
        soFar.accept(table.get());
        Job job = Job.here();
        for (int fold = 1; fold <= folds; fold++) {
            DataSource data = training.data().with(DataSource.FOLDS, folds).with(DataSource.FOLD, fold);
            Experiment folded = experiment.withProblem(new Training(data, training.network()));
            job.forEach(runners.size(), i -> {
                Score score = heldOut(job.advance(new Run(folded, runners.get(i)), experiment.steps()));
                synchronized (table) {
                    soFar.accept(table.updateAndGet(known -> known.adding(i, score)));
                }
            });
        }
        return Objects.requireNonNull(table.get());
    }

    private static Score heldOut(Run run) {
        Score score = run.score(Split.VALIDATION);
        return run.hasDiverged() ? new Score(score.rows(), Double.POSITIVE_INFINITY, score.accuracy()) : score;
    }

    private CrossValidation adding(int runner, Score score) {
        List<List<Score>> more = new ArrayList<>(scores);
        more.set(
                runner,
                Stream.concat(scores.get(runner).stream(), Stream.of(score)).toList());
        return new CrossValidation(folds, runners, List.copyOf(more));
    }

    /** The share of the cells that are filled. */
    public double progress() {
        return runners.isEmpty() ? 1 : scores.stream().mapToInt(List::size).sum() / (double) (folds * runners.size());
    }

    /** A measure of a runner over the folds that are done. */
    public Spread spread(int runner, ToDoubleFunction<Score> measure) {
        return Spread.of(scores.get(runner).stream().mapToDouble(measure).toArray());
    }

    /** The index of the runner with the lowest mean loss, once every cell is filled. */
    public OptionalInt best() {
        ToDoubleFunction<Integer> loss = runner -> spread(runner, Score::loss).mean();
        return IntStream.range(0, progress() < 1 ? 0 : runners.size())
                .filter(runner -> Double.isFinite(loss.applyAsDouble(runner)))
                .reduce((a, b) -> loss.applyAsDouble(b) < loss.applyAsDouble(a) ? b : a);
    }
}
