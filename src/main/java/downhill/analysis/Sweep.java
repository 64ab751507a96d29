package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Run;
import downhill.experiment.Runner;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Split;
import downhill.setting.Slide;
import downhill.surface.Position;
import downhill.surface.Surface;
import java.util.List;
import java.util.function.Consumer;

/**
 * One runner's final loss for each learning rate (across) and each value of a second setting (up).
 *
 * @param losses row by row from the bottom; NaN where the run diverged
 */
public record Sweep(Slide rates, SweepAxis axis, int columns, int rows, List<Double> losses) {
    private static final int COLUMNS = 48;
    private static final int ROWS = 32;

    /** Reports coarser maps on the way. Stops if its thread is interrupted. */
    public static Sweep of(Experiment experiment, int lane, SweepAxis axis, Consumer<Sweep> report) {
        for (int rows = 4; rows < ROWS; rows *= 2)
            report.accept(of(experiment, lane, axis, rows * COLUMNS / ROWS, rows));
        return of(experiment, lane, axis, COLUMNS, ROWS);
    }

    /** The cells of the finest sweep, without their results. Its rates span four decades around the usual one. */
    public static Sweep blank(Experiment experiment, int lane, SweepAxis axis) {
        Runner runner = experiment.runner(lane).orElseThrow();
        double usual = axis.neutral(experiment, runner).problem().suitableRate(runner.optimizer());
        return new Sweep(Slide.log(usual / 20, usual * 500), axis, COLUMNS, ROWS, List.of());
    }

    public static Sweep of(Experiment experiment, int lane, SweepAxis axis, int columns, int rows) {
        Sweep empty = new Sweep(blank(experiment, lane, axis).rates, axis, columns, rows, List.of());
        Double[] losses = new Double[columns * rows];
        Job job = Job.here();
        job.forEach(losses.length, cell -> {
            Experiment tried = empty.experimentAt(experiment, lane, cell % columns, cell / columns);
            Run run = job.advance(new Run(tried, tried.runner(lane).orElseThrow()), experiment.steps());
            losses[cell] =
                    run.hasDiverged() ? Double.NaN : run.score(Split.TRAIN).loss();
        });
        return new Sweep(empty.rates, axis, columns, rows, List.of(losses));
    }

    public double rate(int column) {
        return rates.value((column + 0.5) / columns);
    }

    public double value(int row) {
        return axis.value((row + 0.5) / rows);
    }

    public double loss(int column, int row) {
        return losses.get(row * columns + column);
    }

    /** The experiment that a cell stands for. */
    public Experiment experimentAt(Experiment experiment, int lane, int column, int row) {
        return axis.applied(experiment, lane, value(row))
                .withRunner(lane, runner -> runner.with(Hyperparameters.LEARNING_RATE, rate(column)));
    }

    /** The rate above which the runner cannot settle in a minimum, at a share of the way up. NaN if theory has none. */
    public double stabilityLimit(Experiment experiment, int lane, Position minimum, double share) {
        Experiment tried = axis.applied(experiment, lane, axis.value(share));
        Runner runner = tried.runner(lane).orElseThrow();
        double sharpness = ((Surface) tried.problem())
                .landscape()
                .around(minimum)
                .hessian()
                .axes()
                .get(1)
                .curvature();
        return sharpness > 0 ? runner.optimizer().stabilityBound(runner.settings()) / sharpness : Double.NaN;
    }
}
