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
 * @param losses from the bottom; NaN where the run diverged
 */
public record Sweep(Slide rates, SweepAxis axis, Mosaic<Double> losses) {
    private static final int COLUMNS = 48;
    private static final int ROWS = 32;

    /** The cells without their results. The rates span four decades around the usual one. */
    public static Sweep blank(Experiment experiment, int lane, SweepAxis axis) {
        Runner runner = experiment.runner(lane).orElseThrow();
        double usual = axis.neutral(experiment, runner).problem().suitableRate(runner.optimizer());
        return new Sweep(Slide.log(usual / 20, usual * 500), axis, Mosaic.blank(COLUMNS, ROWS));
    }

    /** Reports coarser maps on the way. Stops if its thread is interrupted. */
    public static Sweep of(Experiment experiment, int lane, SweepAxis axis, Consumer<Sweep> report) {
        Sweep blank = blank(experiment, lane, axis);
        Mosaic.Batch<Double> finalLoss = (cells, job) -> {
            Experiment tried = blank.experimentAt(experiment, lane, cells[0] % COLUMNS, cells[0] / COLUMNS);
            Run run = job.advance(new Run(tried, tried.runner(lane).orElseThrow()), experiment.steps());
            return List.of(
                    run.hasDiverged() ? Double.NaN : run.score(Split.TRAIN).loss());
        };
        return blank.with(blank.losses.filled(1, finalLoss, coarse -> report.accept(blank.with(coarse))));
    }

    private Sweep with(Mosaic<Double> results) {
        return new Sweep(rates, axis, results);
    }

    public int columns() {
        return losses.columns();
    }

    public int rows() {
        return losses.rows();
    }

    public double rate(int column) {
        return rates.value((column + 0.5) / columns());
    }

    public double value(int row) {
        return axis.value((row + 0.5) / rows());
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
