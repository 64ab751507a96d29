package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.data.DataPanel;
import downhill.app.data.FitPanel;
import downhill.app.model.Bound;
import downhill.app.model.RaceModel;
import downhill.app.model.Speed;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.data.Batches;
import downhill.experiment.Experiment;
import downhill.experiment.ExperimentFile;
import downhill.experiment.Runner;
import downhill.figure.network.NetworkView;
import downhill.figure.network.ResultStrip;
import downhill.network.Training;
import downhill.text.Text;
import downhill.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Optimizers racing to train a network. */
public final class NetworksScreen {
    private NetworksScreen() {}

    public static RaceModel firstRace() {
        return new RaceModel(
                ExperimentFile.parse(TextFiles.asset("networks/first-race.downhill"), Path.of("")), new Speed(100));
    }

    public static Node of(RaceController race) {
        NetworkController controller = new NetworkController(race);
        ChartPane chart = new ChartPane(controller);
        FitPanel map = new FitPanel(race);
        VBox left = Nodes.growing(new VBox(Nodes.growing(new InsidePane(controller)), new Separator(), chart));
        left.setMinWidth(0);
        left.setPrefWidth(0);
        HBox below = Nodes.growing(new HBox(left, map));
        map.prefWidthProperty()
                .bind(Bindings.min(
                        below.widthProperty().multiply(0.39),
                        below.heightProperty().multiply(0.85)));
        VBox stage = new VBox(toolbar(controller), results(controller), below);
        Node problem = Nodes.column(new DataPanel(race), NetworkControls.shared(controller));
        return new RaceScreen(race, problem, runner -> NetworkControls.own(controller, runner), stage, chart);
    }

    private static Node toolbar(NetworkController controller) {
        Bound<Boolean> asking = controller
                .view(NetworkView.INSIDE)
                .part(
                        NetworkView.Inside.DIAGNOSIS::equals,
                        (now, on) -> on ? NetworkView.Inside.DIAGNOSIS : NetworkView.Inside.DIAGRAM);
        ToggleButton ask = Nodes.named(
                "diagnosis-ask", new ToggleButton(Text.of("diagnosis.ask"), new FontIcon(Feather.HELP_CIRCLE)));
        asking.value().subscribe(ask::setSelected);
        ask.setOnAction(event -> {
            controller.race().transport().pause();
            controller.view(NetworkView.TAB).set(NetworkView.Tab.NETWORK);
            asking.set(ask.isSelected());
        });
        // A reading is of one step.
        controller.race().model().playing.subscribe((before, playing) -> {
            if (playing) asking.set(false);
        });
        Label fair = Nodes.label(
                controller.race().model().experiment.map(now -> isFair(now) ? Text.of("inside.fair") : ""), "hint");
        return Nodes.styled(Nodes.row(Nodes.spacer(), fair, Nodes.unsqueezed(ask)), "stage-toolbar");
    }

    private static boolean isFair(Experiment experiment) {
        List<Runner> racing = experiment.racing();
        return racing.size() > 1
                && racing.stream()
                        .allMatch(runner -> !runner.settings().has(Training.OVERRIDES)
                                && runner.equals(runner.withoutHistory())
                                && runner.get(Batches.SIZE).equals(racing.get(0).get(Batches.SIZE)));
    }

    private static Node results(NetworkController controller) {
        FigureView strip = new FigureView(controller.moment().map(ResultStrip::new)).described(Text.of("inside.cards"));
        strip.setOnMousePressed(event -> new ResultStrip(controller.moment().getValue())
                .laneAt(strip.bounds(), event.getX(), event.getY())
                .ifPresent(controller.race()::select));
        return Nodes.named("results", Nodes.styled(strip, "result-strip"));
    }
}
