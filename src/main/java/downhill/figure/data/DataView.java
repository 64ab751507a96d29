package downhill.figure.data;

import downhill.analysis.Evaluation;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Task;
import downhill.experiment.Progress;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.network.Predictor;
import downhill.network.Training;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Slide;
import downhill.setting.Whole;
import downhill.setting.Words;
import java.util.List;
import java.util.Optional;

/** The view settings of the figures that show data, fits and scores. */
public final class DataView {
    /** What the Metrics tab shows. */
    public enum Page {
        SCORES,
        FOLDS,
        SEEDS
    }

    /** The names of the inputs along the map's axes. Where there is no such input, a telling one is picked. */
    public static final Setting<String> ACROSS = new Setting<>("fit.across", new Words(100_000), "");

    public static final Setting<String> UP = new Setting<>("fit.up", new Words(100_000), "");
    public static final Setting<Boolean> TEST_SHOWN = new Setting<>("fit.testShown", new Flag(), false);
    public static final Setting<Boolean> BATCH_SHOWN = new Setting<>("fit.batchShown", new Flag(), false);

    /** Whether the digits show the pad in place of the map. */
    public static final Setting<Boolean> PAD = new Setting<>("fit.pad", new Flag(), true);

    /** What is drawn on the pad: for each stroke x, y, x, y … from 0 to 1, with y downward. */
    public static final Setting<List<List<Double>>> STROKES = new Setting<>(
            "fit.strokes",
            new ListOf<>(
                    new ListOf<>(Real.between(0, 1, Slide.linear(0, 1)), 2, Sketch.LONGEST), 0, Sketch.MOST_STROKES),
            List.of());

    /** Which held-out digit an empty pad shows. */
    public static final Setting<Integer> EXAMPLE = new Setting<>("fit.example", new Whole(0, Integer.MAX_VALUE), 0);

    public static final Setting<Page> PAGE = new Setting<>("metrics.metrics", Choice.of(Page.values()), Page.SCORES);
    public static final Setting<Split> SPLIT =
            new Setting<>("metrics.split", Choice.of(Split.values()), Split.VALIDATION);
    public static final Setting<Integer> FOLDS = new Setting<>("metrics.folds", new Whole(2, 20), 5);
    public static final Setting<Integer> SEEDS = new Setting<>("metrics.seeds", new Whole(2, 50), 10);

    public static final Group GROUP =
            Group.of(ACROSS, UP, TEST_SHOWN, BATCH_SHOWN, PAD, STROKES, EXAMPLE, PAGE, SPLIT, FOLDS, SEEDS);

    private DataView() {}

    public static DataSource source(Moment moment) {
        return ((Training) moment.experiment().problem()).data();
    }

    public static Dataset data(Moment moment) {
        return source(moment).dataset(moment.experiment().seed());
    }

    /** Whether there are so many training rows that slow measurements take only a sample of them. */
    public static boolean isSampled(Moment moment) {
        return data(moment).train().rows() > Dataset.SAMPLE;
    }

    public static boolean hasPad(DataSource source) {
        return source.builtIn().equals(Optional.of(BuiltInData.DIGITS))
                && source.get(DataSource.TASK) == Task.CLASSIFICATION;
    }

    static boolean showsPad(Moment moment) {
        return hasPad(source(moment)) && moment.view().get(PAD);
    }

    static Predictor predictor(Moment moment, Progress progress) {
        return ((Training) moment.experiment().problem())
                .predictor(
                        moment.experiment().seed(),
                        progress.runner().settingsAt(progress.step()),
                        progress.descent().theta);
    }

    /** Equal for as long as a runner's network is the same. */
    static Object state(Moment moment, Progress progress) {
        return List.of(
                moment.experiment().problem(),
                moment.experiment().seed(),
                progress.runner().recipe(),
                progress.step());
    }

    static Evaluation evaluation(Moment moment, Progress progress, Examples rows, Memory memory) {
        return memory.remember(
                List.of(state(moment, progress), rows),
                () -> Evaluation.of(predictor(moment, progress), data(moment), rows));
    }
}
