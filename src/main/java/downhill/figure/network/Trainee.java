package downhill.figure.network;

import downhill.data.Dataset;
import downhill.data.Task;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.figure.data.DataView;
import downhill.network.Features;
import downhill.network.Link;
import downhill.network.Mlp;
import downhill.network.Predictor;
import downhill.network.Training;
import downhill.optimizer.Vectors;
import downhill.setting.Choice;
import downhill.text.Text;
import java.util.Arrays;
import java.util.Optional;

/**
 * One runner's network at one step.
 *
 * @param seesPicture whether its inputs are the pixels of a digit
 */
public record Trainee(Progress progress, Mlp mlp, Dataset data, boolean seesPicture) {
    private static final int PIXELS = 64;

    public static Optional<Trainee> selected(Moment moment) {
        return moment.selected().map(progress -> of(moment.experiment(), progress));
    }

    static Trainee of(Experiment experiment, Progress progress) {
        Training training =
                ((Training) experiment.problem()).of(progress.runner().settingsAt(progress.step()));
        Mlp mlp = training.mlp(experiment.seed());
        boolean picture = DataView.hasPad(training.data()) && mlp.inputs() == PIXELS;
        return new Trainee(progress, mlp, training.data().dataset(experiment.seed()), picture);
    }

    public double[] theta() {
        return progress.descent().theta;
    }

    /** What the next update will use: with its batch, dropout and penalties. */
    public double[] gradient() {
        return progress.descent().gradient;
    }

    /** The passes through the training rows that are complete. */
    public int epochs() {
        return progress.step()
                / NetworkChart.batchesPerEpoch(progress.runner(), data.train().rows());
    }

    Predictor predictor() {
        return new Predictor(mlp, theta());
    }

    /** Whether the network fits a curve, as a sum of its last hidden layer's curves. */
    public boolean isSumOfCurves() {
        return data.inputs().size() == 1 && data.task() == Task.REGRESSION && mlp.layers() > 1;
    }

    /** The root mean square of the gradient over one layer's weights. */
    double gradientSize(int layer) {
        double[] own = Arrays.copyOfRange(gradient(), mlp.offset(layer), mlp.biasIndex(layer, 0));
        return Vectors.norm(own) / Math.sqrt(own.length);
    }

    /** The name of a feature, a hidden unit or an output. Column 0 holds the features. */
    public String nameOf(int column, int unit) {
        if (column == 0) {
            Features.Term term = mlp.features().terms().get(unit);
            return Text.of(
                    "inside.term." + Choice.keyOf(term.family()),
                    data.inputName(term.first()),
                    data.inputName(term.second()));
        }
        if (column < mlp.layers()) return Text.of("inside.unit", column, unit + 1);
        return mlp.outputs() > 1 ? data.classNames().get(unit) : data.targetName();
    }

    public String nameOf(Link link) {
        String to = nameOf(link.layer() + 1, link.to());
        return link.isBias()
                ? Text.of("inside.biasOf", to)
                : Text.of("inside.weightOf", nameOf(link.layer(), link.from()), to);
    }
}
