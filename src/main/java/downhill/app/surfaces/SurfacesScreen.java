package downhill.app.surfaces;

import downhill.app.controller.RaceController;
import downhill.app.model.RaceModel;
import downhill.app.model.Speed;
import downhill.app.view.BatchSizeMenu;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.experiment.BuiltInSurfaces;
import downhill.figure.chart.Measure;
import downhill.figure.chart.RaceChart;
import downhill.figure.surface.SurfaceView;
import downhill.text.Text;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Optimizers racing on a surface. */
public final class SurfacesScreen {
    public static final String FIRST_SURFACE = "two-valleys";

    private SurfacesScreen() {}

    public static RaceModel firstRace() {
        return new RaceModel(BuiltInSurfaces.scene(FIRST_SURFACE), new Speed(30));
    }

    public static Node of(RaceController race) {
        SurfaceController controller = new SurfaceController(race);
        FigureView chart = new FigureView(race.model()
                .moment
                .map(moment -> new RaceChart(
                        SurfaceController.plain(moment), moment.view().get(SurfaceView.MEASURE))));
        Nodes.styled(chart, "race-chart").described(Text.of("figure.chart"));
        MenuButton measure =
                Controls.dropDown(List.of(Measure.values()), Measure::label, controller.setting(SurfaceView.MEASURE));
        Nodes.named("chart-measure", Nodes.styled(measure, "chart-measure"))
                .setAccessibleText(SurfaceView.MEASURE.label());
        StackPane.setAlignment(measure, Pos.TOP_RIGHT);
        StackPane charted = Nodes.styled(new StackPane(chart, measure), "charted");

        StageView view = new StageView(controller);
        VBox stage = new VBox(new StageBar(controller, view.widthProperty()), Nodes.growing(view), charted);
        ObservableValue<Boolean> sampled =
                controller.view.map(now -> now.surface().model().hasSamples());
        RaceScreen screen = new RaceScreen(
                race,
                new SurfacePanel(controller),
                runner -> List.of(Nodes.onlyIf(sampled, BatchSizeMenu.forRunner(runner))),
                stage,
                chart);
        // The race is what one waits for, and building this would hold it back.
        VBox inspector = new VBox();
        screen.setInspector(inspector);
        view.afterFirstPicture(() -> inspector.getChildren().add(new SurfaceInspector(controller)));
        return screen;
    }
}
