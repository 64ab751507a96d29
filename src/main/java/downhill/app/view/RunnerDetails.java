package downhill.app.view;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.figure.chart.SchedulePlot;
import downhill.optimizer.Schedule;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Text;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What is behind a runner card's chevron. */
final class RunnerDetails extends VBox {
    RunnerDetails(
            RaceController controller,
            Bound<Runner> runner,
            ObservableValue<Experiment> experiment,
            RunnerList.Extras extras) {
        getStyleClass().addAll("column", "runner-details");
        Bound<Settings> settings = runner.part(Runner::settings, Runner::with);
        Bound<String> name = runner.part(Runner::name, (now, typed) -> now.with(Runner.NAME, typed));
        getChildren()
                .add(Controls.labelled(
                        Runner.NAME,
                        Nodes.styled(
                                new TypedField<>(
                                        Runner.NAME.label(),
                                        name,
                                        text -> text,
                                        text -> Runner.NAME.checked(text.strip())),
                                "wide")));
        for (Setting<?> setting : runner.get().optimizer().hyperparameters()) {
            getChildren().add(Controls.of(settings, setting));
        }
        getChildren().addAll(extras.of(runner));
        getChildren().add(schedule(runner, Bound.of(settings, Schedule.SETTING), experiment));
        Button fork = Nodes.button("runner.fork", () -> controller.fork(runner.get()));
        fork.setTooltip(new Tooltip(Text.of("runner.fork.help")));
        getChildren()
                .add(Nodes.styled(
                        Nodes.row(
                                fork,
                                Nodes.button("runner.duplicate", () -> controller.add(runner.get())),
                                Nodes.spacer(),
                                Nodes.iconButton(
                                        "runner.remove",
                                        Feather.TRASH_2,
                                        () -> controller.edit(now ->
                                                now.withoutRunner(runner.get().lane())))),
                        "actions"));
    }

    private static Node schedule(
            Bound<Runner> runner, Bound<Settings> schedule, ObservableValue<Experiment> experiment) {
        // A decay that is picked for the first time should be seen to act within the run.
        Bound<Settings> fitted = new Bound<>(schedule.value(), changed -> {
            int steps = Math.max(4, experiment.getValue().steps());
            schedule.set(changed.orElse(Schedule.LENGTH, () -> steps).orElse(Schedule.EVERY, () -> steps / 4));
        });
        VBox shape = Nodes.column();
        Bound.of(schedule, Schedule.DECAY)
                .value()
                .subscribe(decay -> shape.getChildren()
                        .setAll(Schedule.settingsOf(decay).stream()
                                .map(setting -> Controls.of(schedule, setting))
                                .toList()));
        FigureView plot = new FigureView(experiment.map(now -> new SchedulePlot(
                Schedule.of(schedule.get()),
                runner.get().rate(),
                now.steps(),
                runner.get().lane())));
        plot.setMinHeight(64);
        return Nodes.column(
                Nodes.label(Schedule.SETTING.id(), "strong"),
                Controls.of(schedule, Schedule.WARMUP),
                Controls.of(fitted, Schedule.DECAY),
                Nodes.onlyIf(Bindings.isNotEmpty(shape.getChildren()), shape),
                plot.described(Text.of("schedule.plot")));
    }
}
