package downhill.app.surfaces;

import downhill.app.controller.RaceController;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.chart.RaceChart;
import downhill.figure.surface.CurvatureFigure;
import downhill.figure.surface.StepFigure;
import downhill.figure.surface.SurfaceView;
import downhill.lesson.Exhibit;
import downhill.text.Text;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The parts of the Surfaces screen, each by itself. */
public final class SurfaceExhibits {
    private SurfaceExhibits() {}

    public static Node of(Exhibit exhibit, RaceController race) {
        SurfaceController controller = new SurfaceController(race);
        ObservableValue<Moment> moment = race.model().moment, legible = controller.legible;
        return switch (exhibit) {
            case STANDINGS -> Nodes.scrolling(Nodes.styled(new VBox(new Standings(race, legible)), "padded"));
            case STEP -> padded(legible.map(StepFigure::new), "terrain.step");
            case CURVATURE -> padded(legible.map(CurvatureFigure::new), "terrain.curvature");
            case CHART ->
                new FigureView(moment.map(now -> new RaceChart(now, now.view().get(SurfaceView.MEASURE))))
                        .described(Text.of("figure.chart"));
            default -> new StageView(controller);
        };
    }

    private static Node padded(ObservableValue<? extends Figure> figure, String titleKey) {
        Node view = Nodes.growing(new FigureView(figure).described(Text.of(titleKey)));
        return Nodes.styled(Nodes.column(Nodes.label(titleKey, "heading"), view), "padded");
    }
}
