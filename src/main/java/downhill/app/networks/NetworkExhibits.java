package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.data.DecisionMap;
import downhill.figure.data.MetricsFigure;
import downhill.figure.network.NetworkChart;
import downhill.lesson.Exhibit;
import downhill.text.Text;
import java.util.function.Function;
import javafx.scene.Node;

/** The parts of the Networks screen, each by itself. */
public final class NetworkExhibits {
    private NetworkExhibits() {}

    public static Node of(Exhibit exhibit, RaceController race) {
        NetworkController controller = new NetworkController(race);
        return switch (exhibit) {
            case RESULTS -> NetworkTabs.results(controller);
            case DIAGRAM -> new DiagramView(controller);
            case CURVES -> new CurvesView(controller);
            case DIAGNOSIS -> Nodes.scrolling(new DiagnosisView(controller));
            case FIT -> figure(controller, now -> new DecisionMap(now, now.selectedLane(), true), "fit.description");
            case METRICS -> figure(controller, MetricsFigure::new, "metrics.description");
            default -> figure(controller, NetworkChart::new, "figure.chart");
        };
    }

    private static Node figure(NetworkController controller, Function<Moment, Figure> figure, String descriptionKey) {
        return new FigureView(controller.moment().map(figure)).described(Text.of(descriptionKey));
    }
}
