package downhill.app;

import atlantafx.base.theme.Tweaks;
import downhill.app.model.Appearance;
import downhill.app.model.Bound;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Logo;
import downhill.figure.Theme;
import downhill.setting.Choice;
import downhill.text.Text;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The name, the tabs, and what belongs to no one screen. */
final class TopBar extends HBox {
    TopBar(Workspace workspace) {
        getStyleClass().add("top-bar");
        getChildren()
                .add(Nodes.styled(
                        Nodes.row(FigureView.fixed(new Logo(), 28, 28), Nodes.label("window.title")), "brand"));
        for (ScreenName name : ScreenName.values()) {
            ToggleButton tab = Nodes.unsqueezed(Nodes.styled(new ToggleButton(name.label()), "screen-tab"));
            getChildren()
                    .add(Nodes.named(
                            "tab-" + Choice.keyOf(name), Controls.option(tab, name, Bound.to(workspace.current))));
        }
        MenuButton settings = Nodes.named("settings", new MenuButton("", new FontIcon(Feather.SETTINGS)));
        settings.getStyleClass().addAll("bar-button", Tweaks.NO_ARROW);
        settings.setAccessibleText(Text.of("window.settings"));
        settings.getItems()
                .addAll(Controls.radioItems(
                        List.of(Theme.values()),
                        theme -> Text.of("window.theme." + Choice.keyOf(theme)),
                        Bound.to(Appearance.THEME)));
        getChildren().addAll(Nodes.spacer(), settings);
    }
}
