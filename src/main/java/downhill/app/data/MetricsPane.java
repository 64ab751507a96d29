package downhill.app.data;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.TypedField;
import downhill.app.view.Waiting;
import downhill.data.DataSource;
import downhill.figure.data.DataView;
import downhill.figure.data.MetricsFigure;
import downhill.optimizer.Split;
import downhill.setting.Real;
import downhill.setting.Settings;
import downhill.text.Text;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The Metrics tab: scores, cross-validation or many seeds. Each page works for as long as it is shown. */
public final class MetricsPane extends VBox {

    public MetricsPane(RaceController race) {
        getStyleClass().addAll("column", "metrics");
        Bound<Settings> view = race.view();
        Bound<DataView.Page> page = Bound.of(view, DataView.PAGE);
        Function<DataView.Page, ObservableValue<Boolean>> showing =
                one -> page.value().map(one::equals);
        // Asking for the test rows is what breaks their seal.
        Bound<Split> split = view.part(
                all -> all.get(DataView.SPLIT) == Split.TEST && !all.get(DataView.TEST_SHOWN)
                        ? Split.VALIDATION
                        : all.get(DataView.SPLIT),
                (all, chosen) -> (chosen == Split.TEST ? all.with(DataView.TEST_SHOWN, true) : all)
                        .with(DataView.SPLIT, chosen));
        Node splits = Nodes.named(
                "metrics-split",
                Controls.dropDown(List.of(Split.values()), one -> Controls.optionLabel(DataView.SPLIT, one), split));
        splits.setAccessibleText(DataView.SPLIT.label());
        FigureView figure = Nodes.named(
                "metrics-figure",
                new FigureView(race.model().moment.map(MetricsFigure::new)).described(Text.of("metrics.description")));
        FlowPane tools = Nodes.styled(
                new FlowPane(
                        Controls.segmented(
                                List.of(DataView.Page.values()), one -> Controls.optionLabel(DataView.PAGE, one), page),
                        Nodes.onlyIf(showing.apply(DataView.Page.SCORES), splits),
                        Nodes.onlyIf(showing.apply(DataView.Page.SCORES), mismatch(new DataController(race), split)),
                        Nodes.onlyIf(showing.apply(DataView.Page.FOLDS), Controls.of(view, DataView.FOLDS)),
                        Nodes.onlyIf(showing.apply(DataView.Page.SEEDS), Controls.of(view, DataView.SEEDS)),
                        Waiting.cancel("metrics.cancel", figure, () -> page.set(DataView.Page.SCORES))),
                "tools");
        tools.setMinWidth(0);
        getChildren().addAll(tools, Nodes.growing(figure));
    }

    /** Moving the test rows changes no other score, so it turns to theirs. */
    private static Node mismatch(DataController data, Bound<Split> split) {
        Bound<Double> stored = Bound.of(data.settings(), DataSource.SHIFT);
        Bound<Double> shift = new Bound<>(stored.value(), distance -> {
            stored.set(distance);
            split.set(Split.TEST);
        });
        Slider slider = Controls.slider(
                DataSource.SHIFT.label(), shift, new SimpleObjectProperty<>(((Real) DataSource.SHIFT.kind()).slide()));
        HBox row = Controls.labelled(DataSource.SHIFT, TypedField.number(DataSource.SHIFT, shift));
        row.getChildren().set(1, Nodes.named("mismatch-slider", slider));
        return row;
    }
}
