package downhill.app.view;

import atlantafx.base.theme.Styles;
import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.model.Derived;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.optimizer.Hyperparameters;
import downhill.optimizer.Problem;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** One runner: its switch and its learning rate, with the rest behind a chevron. */
final class RunnerCard extends VBox {
    private final Bound<Runner> runner;

    /** It takes measuring the surface, which for a long formula is too slow for the window's thread. */
    private final ObservableValue<Double> usualRate;

    RunnerCard(RaceController controller, Runner first, RunnerList.Extras extras) {
        int lane = first.lane();
        ObservableValue<Experiment> experiment = Nodes.whileShown(this, controller.model().experiment);
        Function<Problem, Double> suiting = problem -> BuiltInSurfaces.rateFor(problem, first.optimizer());
        usualRate = Derived.from(
                experiment.map(Experiment::problem),
                suiting,
                suiting.apply(experiment.getValue().problem()));
        runner = new Bound<>(
                experiment.map(now -> now.runner(lane)
                        .filter(it -> it.optimizer().equals(first.optimizer()))
                        .orElse(first)),
                changed -> controller.edit(now -> now.withRunner(lane, _ -> changed)));
        Bound<Settings> settings = runner.part(Runner::settings, Runner::with);
        ObservableValue<Moment> moment = Nodes.whileShown(this, controller.model().moment);

        setId("runner-" + lane);
        getStyleClass().addAll("runner-card", "card-like");
        getStyleClass().add("lane-" + lane % Theme.LANES);
        Nodes.flag(this, "chosen", moment.map(now -> now.selectedLane() == lane));
        Nodes.flag(this, "off", runner.value().map(now -> !now.get(Runner.ENABLED)));
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> controller.select(lane));
        focusWithinProperty().subscribe((_, focused) -> {
            if (focused && getScene().getFocusOwner().isFocusVisible()) controller.select(lane);
        });

        ToggleButton more = Nodes.styled(new ToggleButton(), "more");
        more.setGraphic(Disclosure.chevron(more));
        more.setAccessibleText(Text.of("runner.more", first.name()));
        ObservableValue<Optional<Integer>> divergedAfter = moment.map(
                now -> now.snapshot().runner(lane).filter(Progress::diverged).map(Progress::step));
        ObservableValue<Integer> forkStep = runner.value().map(Runner::forkStep);
        getChildren()
                .addAll(
                        Nodes.row(
                                Nodes.marker(lane),
                                Nodes.label(runner.value().map(Runner::name), "strong"),
                                Nodes.spacer(),
                                Controls.toggle(
                                        Text.of("runner.enabled", first.name()), Bound.of(settings, Runner.ENABLED)),
                                more),
                        rate(Bound.of(settings, Hyperparameters.LEARNING_RATE)),
                        Nodes.onDemand(
                                forkStep.map(step -> step > 0),
                                () -> Nodes.wrapped(Nodes.label(
                                        forkStep.map(step -> Text.of("runner.forked", Numbers.count(step))), "hint"))),
                        Nodes.onDemand(divergedAfter.map(Optional::isPresent), () -> divergence(divergedAfter)));
        Disclosure.reveal(more, this, () -> new RunnerDetails(controller, runner, experiment, extras));
    }

    private Node rate(Bound<Double> rate) {
        Setting<Double> setting = Hyperparameters.LEARNING_RATE;
        Label symbol = Nodes.styled(Nodes.label(setting.id() + ".symbol"), "muted", "symbol");
        ObservableValue<Slide> range = usualRate.map(Slide::around);
        return Nodes.row(symbol, Controls.slider(setting.label(), rate, range), TypedField.number(setting, rate));
    }

    private Node divergence(ObservableValue<Optional<Integer>> lastStep) {
        Button retry = Nodes.styled(new Button(), "retry", Styles.SMALL);
        retry.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> Text.of("runner.retry", Numbers.brief(smallerRate())), runner.value(), usualRate));
        retry.setOnAction(_ -> runner.set(runner.get().with(Hyperparameters.LEARNING_RATE, smallerRate())));
        Label words = Nodes.label(
                lastStep.map(step -> step.map(last -> Text.of("runner.diverged", Numbers.count(last)))
                        .orElse("")),
                "complaint");
        return Nodes.styled(Nodes.column(Nodes.wrapped(words), retry), "tight");
    }

    private double smallerRate() {
        return Numbers.rounded(Math.min(runner.get().rate() / 3, usualRate.getValue()), 2);
    }
}
