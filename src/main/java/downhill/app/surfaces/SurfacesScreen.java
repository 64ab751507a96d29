package downhill.app.surfaces;

import downhill.app.controller.RaceController;
import downhill.app.model.RaceModel;
import downhill.app.model.Speed;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.RaceScreen;
import downhill.experiment.BuiltInSurfaces;
import downhill.figure.chart.Measure;
import downhill.figure.chart.RaceChart;
import downhill.text.Text;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;

/** Optimizers racing on a surface. */
public final class SurfacesScreen {
    private SurfacesScreen() {}

    public static RaceModel firstRace() {
        return new RaceModel(BuiltInSurfaces.scene("two-valleys"), new Speed(30));
    }

    public static Node of(RaceController controller) {
        RaceModel model = controller.model();
        FigureView chart = new FigureView(model.moment.map(moment -> new RaceChart(moment, Measure.LOSS)));
        Nodes.styled(chart, "race-chart").described(Text.of("figure.chart"));
        VBox stage = new VBox(Nodes.growing(new MapView(controller)), new Separator(), chart);
        RaceScreen screen = new RaceScreen(controller, new SurfacePanel(controller), runner -> List.of(), stage, chart);
        screen.setInspector(new Standings(controller));
        return screen;
    }
}
