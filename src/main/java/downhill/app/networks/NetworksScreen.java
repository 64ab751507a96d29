package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.data.DataPanel;
import downhill.app.model.Bound;
import downhill.app.model.RaceModel;
import downhill.app.model.Speed;
import downhill.app.view.Controls;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.data.Batches;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.figure.network.NetworkView;
import downhill.figure.network.Trainee;
import downhill.network.Training;
import downhill.setting.Settings;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Optimizers racing to train a network. */
public final class NetworksScreen {
    private NetworksScreen() {}

    public static RaceModel firstRace() {
        return new RaceModel(firstExperiment(), new Speed(100));
    }

    public static Experiment firstExperiment() {
        return Experiment.race(new Training(DataSource.of(BuiltInData.SPIRALS), Settings.NONE), 1000);
    }

    public static Node of(RaceController race) {
        NetworkController controller = new NetworkController(race);
        ChartPane chart = new ChartPane(controller);
        VBox stage = new VBox(toolbar(controller), new NetworkTabs(controller, chart));
        Node problem = Nodes.column(new DataPanel(race), NetworkControls.shared(controller));
        RaceScreen screen =
                new RaceScreen(race, problem, runner -> NetworkControls.own(controller, runner), stage, chart);
        screen.addReading(epoch(controller));
        return Nodes.styled(screen, "networks");
    }

    /** The epochs that the selected runner has completed. */
    private static Node epoch(NetworkController controller) {
        Label count = Nodes.label(
                controller
                        .moment()
                        .map(moment -> Trainee.selected(moment)
                                .map(now -> Numbers.count(now.epochs()))
                                .orElse("")),
                "strong");
        return Nodes.styled(Nodes.row(Nodes.label("inside.axis.epoch", "muted"), Nodes.named("epoch", count)), "epoch");
    }

    private static Node toolbar(NetworkController controller) {
        Bound<Boolean> asking = controller
                .view(NetworkView.INSIDE)
                .part(
                        NetworkView.Inside.DIAGNOSIS::equals,
                        (_, on) -> on ? NetworkView.Inside.DIAGNOSIS : NetworkView.Inside.DIAGRAM);
        ToggleButton ask = Nodes.named(
                "diagnosis-ask", new ToggleButton(Text.of("diagnosis.ask"), new FontIcon(Feather.HELP_CIRCLE)));
        asking.value().subscribe(ask::setSelected);
        ask.setOnAction(_ -> {
            controller.race().transport().pause();
            controller.view(NetworkView.TAB).set(NetworkView.Tab.NETWORK);
            asking.set(ask.isSelected());
        });
        controller.view(NetworkView.TAB).value().subscribe(tab -> {
            if (tab != NetworkView.Tab.NETWORK) asking.set(false);
        });
        // A reading is of one step.
        controller.race().model().playing.subscribe((_, playing) -> {
            if (playing) asking.set(false);
        });
        Label fair = Nodes.label(
                controller.race().model().experiment.map(now -> isFair(now) ? Text.of("inside.fair") : ""), "hint");
        Node tabs = Controls.segmented(
                List.of(NetworkView.Tab.values()),
                tab -> Controls.optionLabel(NetworkView.TAB, tab),
                controller.view(NetworkView.TAB));
        HBox toolbar = Nodes.styled(Nodes.row(tabs, Nodes.spacer(), fair, Nodes.unsqueezed(ask)), "stage-toolbar");
        Nodes.onlyIf(toolbar.widthProperty().greaterThan(880), fair);
        return toolbar;
    }

    private static boolean isFair(Experiment experiment) {
        List<Runner> racing = experiment.racing();
        return racing.size() > 1
                && racing.stream()
                        .allMatch(runner -> !runner.settings().has(Training.OVERRIDES)
                                && runner.equals(runner.withoutHistory())
                                && runner.get(Batches.SIZE)
                                        .equals(racing.getFirst().get(Batches.SIZE)));
    }
}
