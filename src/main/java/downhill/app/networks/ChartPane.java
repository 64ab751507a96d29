package downhill.app.networks;

import atlantafx.base.theme.Tweaks;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.app.view.Waiting;
import downhill.figure.network.NetworkChart;
import downhill.figure.network.NetworkView;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.text.Text;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The chart, with one menu for what it shows and what it counts along. */
final class ChartPane extends StackPane {
    ChartPane(NetworkController controller) {
        getStyleClass().addAll("race-chart", "chart-pane");
        FigureView chart =
                new FigureView(controller.moment().map(NetworkChart::new)).described(Text.of("figure.chart"));
        MenuButton menu = Nodes.named(
                "chart-menu", Nodes.styled(new MenuButton("", new FontIcon(Feather.SLIDERS)), Tweaks.NO_ARROW));
        menu.setAccessibleText(Text.of("inside.chart"));
        menu.setTooltip(new Tooltip(Text.of("inside.chart")));
        menu.getItems().addAll(items(controller, NetworkView.CHARTED));
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(items(controller, NetworkView.CLOCK));
        setAlignment(menu, Pos.TOP_RIGHT);
        setMargin(menu, new Insets(6, 12, 0, 0));
        Node cancel = Waiting.cancel(
                "inside.sharpness.cancel",
                chart,
                () -> controller.view(NetworkView.CHARTED).set(NetworkView.Charted.LOSS));
        setAlignment(cancel, Pos.TOP_RIGHT);
        setMargin(cancel, new Insets(7, 54, 0, 0));
        getChildren().addAll(chart, cancel, menu);
    }

    private static <T> List<MenuItem> items(NetworkController controller, Setting<T> setting) {
        return Controls.radioItems(
                ((Choice<T>) setting.kind()).options(),
                option -> Controls.optionLabel(setting, option),
                controller.view(setting));
    }
}
