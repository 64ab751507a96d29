package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.data.DataPanel;
import downhill.app.model.Bound;
import downhill.app.model.RaceModel;
import downhill.app.model.Speed;
import downhill.app.view.BatchSizeMenu;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.app.view.TypedField;
import downhill.data.BuiltInData;
import downhill.data.DataSource;
import downhill.experiment.Experiment;
import downhill.figure.chart.Measure;
import downhill.figure.chart.RaceChart;
import downhill.figure.data.DecisionMap;
import downhill.network.Training;
import downhill.setting.Settings;
import downhill.text.Numbers;
import downhill.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Optimizers racing to train one network. */
public final class NetworksScreen {
    private NetworksScreen() {}

    public static RaceModel firstRace() {
        Training spirals = new Training(DataSource.of(BuiltInData.SPIRALS), Settings.NONE);
        return new RaceModel(Experiment.race(spirals, 2000), new Speed(100));
    }

    public static Node of(RaceController controller) {
        RaceModel model = controller.model();
        FigureView chart = new FigureView(model.moment.map(moment -> new RaceChart(moment, Measure.LOSS)));
        FigureView map = new FigureView(
                model.moment.map(moment -> new DecisionMap(moment.snapshot(), moment.selectedLane(), true)));
        map.prefWidthProperty().bind(chart.heightProperty());
        HBox below = Nodes.growing(new HBox(Nodes.growing(chart.described(Text.of("figure.chart"))), map));
        VBox stage = new VBox(new ResultCards(controller), below);
        return new RaceScreen(
                controller, problem(controller), runner -> List.of(BatchSizeMenu.forRunner(runner)), stage, chart);
    }

    private static Node problem(RaceController controller) {
        Bound<Settings> network = controller.problem(Training.class).part(Training::network, Training::with);
        TypedField<List<Integer>> hidden = new TypedField<>(
                Training.HIDDEN.label(),
                Bound.of(network, Training.HIDDEN),
                widths -> widths.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                text -> Training.HIDDEN
                        .kind()
                        .read(Pattern.compile("[\\s,;-]+")
                                .splitAsStream(text)
                                .filter(word -> !word.isEmpty())
                                .map(Numbers::parse)
                                .toList()));
        return Nodes.column(
                new DataPanel(controller),
                Controls.labelled(Training.HIDDEN, Nodes.styled(hidden, "wide")),
                Controls.of(network, Training.ACTIVATION),
                BatchSizeMenu.forAll(controller.experiment()));
    }
}
