package downhill.app.surfaces;

import downhill.analysis.SweepAxis;
import downhill.app.model.Bound;
import downhill.app.view.BatchSizeMenu;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.figure.Moment;
import downhill.figure.surface.CurvatureFigure;
import downhill.figure.surface.StepFigure;
import downhill.figure.surface.SurfaceView;
import downhill.figure.surface.SurfaceView.Study;
import downhill.optimizer.Sgd;
import downhill.setting.Choice;
import downhill.surface.Position;
import downhill.text.Text;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The right-hand panel: the controls of whatever is being studied, the standings, and the selected runner's numbers. */
final class SurfaceInspector extends VBox {
    private final SurfaceController controller;
    private final ObservableValue<Moment> moment;

    SurfaceInspector(SurfaceController controller) {
        this.controller = controller;
        moment = controller.legible;
        Standings standings = new Standings(controller.race, moment);
        ObservableValue<Boolean> anyone = moment.map(now -> now.selected().isPresent());
        getChildren()
                .addAll(
                        Nodes.onDemand(controller.tuning.greaterThanOrEqualTo(0), this::tuning),
                        Nodes.onDemand(
                                controller.view.map(now -> now.get(SurfaceView.STUDY) != Study.NONE), this::study),
                        section(standings, nudge(standings)),
                        Nodes.onlyIf(anyone, step()),
                        Nodes.onlyIf(anyone, curvature()),
                        Nodes.onDemand(controller.setting(SurfaceView.SECTION).value(), this::crossSection));
    }

    private static Node section(Node... children) {
        return Nodes.styled(Nodes.column(children), "inspector-section");
    }

    private Node tuning() {
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(controller.tuning.map(done -> Math.max(0, done.doubleValue())));
        bar.setMaxWidth(Double.MAX_VALUE);
        return section(
                Nodes.row(
                        Nodes.label("terrain.tuning", "heading"),
                        Nodes.spacer(),
                        Nodes.iconButton("terrain.tuning.cancel", Feather.X, controller::cancelTuning)),
                bar);
    }

    private Node study() {
        ObservableValue<Study> study = controller.setting(SurfaceView.STUDY).value();
        ObservableValue<Boolean> swarming = study.map(now -> now == Study.SWARM);
        Bound<Runner> selected = new Bound<>(
                moment.map(now -> now.selected().map(Progress::runner).orElse(Runner.of(new Sgd()))),
                changed -> controller.race.edit(now -> now.withRunner(changed.lane(), _ -> changed)));
        return section(
                Nodes.row(
                        Nodes.label(study.map(now -> Controls.optionLabel(SurfaceView.STUDY, now)), "heading"),
                        Nodes.spacer(),
                        Nodes.iconButton("terrain.study.close", Feather.X, () -> controller.study(Study.NONE))),
                Nodes.wrapped(Nodes.label(
                        study.map(now ->
                                now == Study.NONE ? "" : Text.of("terrain.study." + Choice.keyOf(now) + ".help")),
                        "hint")),
                Nodes.onlyIf(swarming, Controls.of(controller.race.view(), SurfaceView.RUNS)),
                Nodes.onlyIf(
                        swarming,
                        Controls.labelled(
                                SurfaceView.SCATTERED,
                                Controls.toggle(
                                        SurfaceView.SCATTERED.label(), controller.setting(SurfaceView.SCATTERED)))),
                Nodes.onlyIf(study.map(now -> now == Study.SWEEP), swept(selected)),
                Nodes.onlyIf(
                        controller.view.map(now -> now.surface().model().hasSamples()),
                        BatchSizeMenu.forRunner(selected)));
    }

    private Node swept(Bound<Runner> runner) {
        ObservableValue<SweepAxis> axis = Bindings.createObjectBinding(
                () -> controller.view.getValue().sweepAxis(runner.get()), controller.view, runner.value());
        Bound<SweepAxis> chosen = new Bound<>(
                axis,
                picked -> controller
                        .setting(SurfaceView.SWEPT)
                        .set(picked.setting().key()));
        MenuButton menu = Controls.dropDown(List.of(), each -> each.setting().label(), chosen);
        menu.setOnShowing(_ -> menu.getItems()
                .setAll(SweepAxis.choices(controller.surface.get(), runner.get()).stream()
                        .map(each -> Nodes.item(each.setting().label(), () -> chosen.set(each)))
                        .toList()));
        return Controls.labelled(SurfaceView.SWEPT, menu);
    }

    private Node nudge(Standings standings) {
        Button nudge = Nodes.button("terrain.nudge", controller::nudge);
        nudge.setTooltip(new Tooltip(Text.of("terrain.nudge.help")));
        nudge.setMaxWidth(Double.MAX_VALUE);
        return Nodes.onlyIf(
                Bindings.createBooleanBinding(
                        () -> standings.isOnSaddle(moment.getValue().selectedLane()), moment, standings.verdicts),
                nudge);
    }

    private Node step() {
        ObservableValue<StepFigure> figure = moment.map(StepFigure::new);
        FigureView view = new FigureView(figure).described(Text.of("terrain.step.description"));
        view.minHeightProperty().bind(figure.map(StepFigure::height));
        Label name = Nodes.label(ofSelected(runner -> runner.runner().name()), "strong", "optional");
        moment.map(Moment::selectedLane).subscribe(lane -> name.setGraphic(Nodes.marker(Math.max(0, lane))));
        return section(
                Nodes.row(
                        Nodes.unsqueezed(Nodes.label("terrain.step", "heading")),
                        Nodes.spacer(),
                        name,
                        Nodes.unsqueezed(Nodes.label(
                                ofSelected(runner -> Text.of("terrain.step.span", runner.step(), runner.step() + 1)),
                                "hint"))),
                view);
    }

    private ObservableValue<String> ofSelected(Function<Progress, String> text) {
        return moment.map(now -> now.selected().map(text).orElse(""));
    }

    private Node curvature() {
        FigureView view = new FigureView(moment.map(CurvatureFigure::new)).described(Text.of("terrain.curvature.hint"));
        view.setMinHeight(CurvatureFigure.HEIGHT);
        return section(
                Nodes.row(
                        Nodes.unsqueezed(Nodes.label("terrain.curvature", "heading")),
                        Nodes.spacer(),
                        Nodes.label("terrain.curvature.hint", "hint", "optional")),
                view);
    }

    private Node crossSection() {
        Bound<Position> from = controller.setting(SurfaceView.SECTION_FROM),
                to = controller.setting(SurfaceView.SECTION_TO);
        return section(
                Nodes.label(SurfaceView.SECTION.id(), "heading"),
                Nodes.wrapped(Nodes.label("terrain.section.help", "hint")),
                PairFields.labelled(
                        SurfaceView.SECTION_FROM.id(),
                        new Bound<>(from.value(), end -> controller.drawSection(end, to.get()))),
                PairFields.labelled(
                        SurfaceView.SECTION_TO.id(),
                        new Bound<>(to.value(), end -> controller.drawSection(from.get(), end))));
    }
}
