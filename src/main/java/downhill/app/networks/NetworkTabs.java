package downhill.app.networks;

import downhill.app.data.FitPanel;
import downhill.app.data.MetricsPane;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.network.NetworkView;
import downhill.figure.network.ResultStrip;
import downhill.text.Text;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The stage under the tabs. What a tab does not show is out of the scene, and so does no work. */
final class NetworkTabs extends VBox {
    NetworkTabs(NetworkController controller, ChartPane chart) {
        Nodes.growing(this);
        Node results = results(controller);
        Node inside = Nodes.growing(new InsidePane(controller));
        Node metrics = Nodes.growing(new MetricsPane(controller.race()));
        Node landscape = Nodes.growing(new LandscapePane(controller));
        FitPanel fit = new FitPanel(controller.race());
        VBox left = Nodes.growing(new VBox());
        left.setMinWidth(0);
        left.setPrefWidth(0);
        HBox below = Nodes.growing(new HBox(left, fit));
        below.setMinHeight(0);
        below.setPrefHeight(0);
        fit.prefWidthProperty()
                .bind(Bindings.min(
                        below.widthProperty().multiply(0.39),
                        below.heightProperty().multiply(0.8)));
        controller.view(NetworkView.TAB).value().subscribe(tab -> {
            if (tab == NetworkView.Tab.LANDSCAPE) {
                getChildren().setAll(landscape, new Separator(), chart);
            } else {
                left.getChildren()
                        .setAll(
                                tab == NetworkView.Tab.METRICS
                                        ? List.of(metrics)
                                        : List.of(inside, new Separator(), chart));
                getChildren().setAll(results, below);
            }
        });
    }

    static Node results(NetworkController controller) {
        FigureView strip = new FigureView(controller.moment().map(ResultStrip::new)).described(Text.of("inside.cards"));
        strip.setOnMousePressed(event -> new ResultStrip(controller.moment().getValue())
                .laneAt(strip.bounds(), event.getX(), event.getY())
                .ifPresent(controller.race()::select));
        return Nodes.named("results", Nodes.styled(strip, "result-strip"));
    }
}
