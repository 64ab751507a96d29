package downhill.app.networks;

import downhill.app.controller.RaceController;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.data.MetricsFigure;
import downhill.figure.data.ScoredFit;
import downhill.figure.network.NetworkChart;
import downhill.figure.network.NetworkView;
import downhill.lesson.Exhibit;
import downhill.text.Text;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The parts of the Networks screen, each by itself. */
public final class NetworkExhibits {
    private NetworkExhibits() {}

    public static Node of(Exhibit exhibit, RaceController race) {
        NetworkController controller = new NetworkController(race);
        return switch (exhibit) {
            case RESULTS -> padded(NetworkTabs.results(controller), 0);
            case DIAGRAM -> new DiagramView(controller);
            case CURVES -> new CurvesView(controller);
            case DIAGNOSIS -> {
                controller.view(NetworkView.INSIDE).set(NetworkView.Inside.DIAGNOSIS);
                yield Nodes.scrolling(new DiagnosisView(controller));
            }
            case FIT -> figure(controller, ScoredFit::new, "fit.description");
            case METRICS -> padded(figure(controller, MetricsFigure::new, "metrics.description"), 10);
            case LANDSCAPE -> new LandscapePane(controller);
            default -> figure(controller, NetworkChart::new, "figure.chart");
        };
    }

    private static Node padded(Node figure, double sides) {
        StackPane pane = new StackPane(figure);
        pane.setPadding(new Insets(8, sides, 6, sides));
        return pane;
    }

    private static Node figure(NetworkController controller, Function<Moment, Figure> figure, String descriptionKey) {
        return new FigureView(controller.moment().map(figure)).described(Text.of(descriptionKey));
    }
}
