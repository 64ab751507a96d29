package downhill.app.data;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.data.Curve;
import downhill.data.DataSource;
import downhill.data.Task;
import downhill.experiment.Runner;
import downhill.figure.data.DataView;
import downhill.formula.Formula;
import downhill.network.Training;
import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns choices about the data into changes to a race, and takes out of the race whatever no longer fits. */
public final class DataController {
    private final RaceController race;

    public DataController(RaceController race) {
        this.race = race;
    }

    RaceController race() {
        return race;
    }

    Bound<DataSource> source() {
        return new Bound<>(race.problem(Training.class).value().map(Training::data), this::use);
    }

    /** Every setting in force, so that a control shows a default or a guess too. */
    public Bound<Settings> settings() {
        return source().part(DataSource::complete, DataSource::with);
    }

    /** Switches to other data, and trains on it from the start. */
    public void choose(DataSource source) {
        if (source.equals(source().get())) return;
        race.transport().seek(0);
        replace(source);
        race.transport().play();
    }

    private void use(DataSource source) {
        if (shape(source).equals(shape(source().get()))) {
            Bound<Training> training = race.problem(Training.class);
            training.set(new Training(source, training.get().network()));
        } else {
            replace(source);
        }
    }

    /** New data has a new test, which is sealed again. */
    private void replace(DataSource source) {
        race.view().set(race.view().get().without(DataView.TEST_SHOWN, DataView.SPLIT, DataView.ACROSS, DataView.UP));
        race.edit(experiment -> experiment
                .withProblem(new Training(source, forAnyData(((Training) experiment.problem()).network())))
                .withEachRunner(DataController::forAnyData));
    }

    /** What decides a network's inputs and outputs. */
    private static List<Object> shape(DataSource source) {
        return List.of(
                source.curve().map(Curve::inputs).<Object>map(inputs -> inputs).orElse(source.builtIn()),
                source.table(),
                source.get(DataSource.TARGET),
                source.get(DataSource.INPUTS),
                source.get(DataSource.TASK),
                source.get(DataSource.CLASSES));
    }

    private static Settings forAnyData(Settings network) {
        return network.without(Training.PARAMETERS, Training.LOSS, Training.FEATURES);
    }

    /** Weights set by hand, and the past of a fork, belong to the old data. */
    private static Runner forAnyData(Runner runner) {
        Settings present = runner.withoutHistory().settings();
        return runner.with(
                present.has(Training.OVERRIDES)
                        ? present.with(Training.OVERRIDES, forAnyData(present.get(Training.OVERRIDES)))
                        : present);
    }

    /** A formula that has no value somewhere is refused here, so that the text being typed stays as it is. */
    Bound<Formula> formula() {
        return new Bound<>(Bound.of(settings(), DataSource.FORMULA).value(), formula -> {
            Settings changed = settings().get().without(DataSource.NAME).with(DataSource.FORMULA, formula);
            boolean sameInputs =
                    source().get().curve().map(Curve::inputs).equals(Optional.of(new Curve(formula).inputs()));
            DataSource source =
                    source().get().with(sameInputs ? changed : changed.without(DataSource.POINTS, DataSource.SIZE));
            try {
                source.dataset(race.experiment().get().seed());
                use(source);
            } catch (InputException refusal) {
                race.model().notice.set(refusal.getMessage());
            }
        });
    }

    /** Painted points of a class that is gone go with it. */
    Bound<Integer> classes() {
        return settings()
                .part(
                        all -> all.get(DataSource.CLASSES),
                        (all, count) -> all.with(DataSource.CLASSES, count)
                                .with(
                                        DataSource.POINTS,
                                        all.get(DataSource.POINTS).stream()
                                                .filter(point -> all.get(DataSource.TASK) == Task.REGRESSION
                                                        || point.get(2) < count)
                                                .toList()));
    }

    void paint(List<Double> point) {
        Bound<List<List<Double>>> points = Bound.of(settings(), DataSource.POINTS);
        if (points.get().size() < DataSource.MOST_POINTS) {
            points.set(Stream.concat(points.get().stream(), Stream.of(point)).toList());
        } else {
            race.model().notice.set(Text.of("fit.tooManyPoints", Numbers.count(DataSource.MOST_POINTS)));
        }
    }

    /** A blank sheet that is wiped clean gets its first two points back, since a network needs something to train on. */
    void erase(Predicate<List<Double>> doomed) {
        List<List<Double>> kept = settings().get().get(DataSource.POINTS).stream()
                .filter(doomed.negate())
                .toList();
        settings()
                .set(
                        kept.isEmpty()
                                ? source().get()
                                        .with(settings().get().without(DataSource.POINTS))
                                        .complete()
                                : settings().get().with(DataSource.POINTS, kept));
    }
}
