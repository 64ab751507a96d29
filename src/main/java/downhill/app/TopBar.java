package downhill.app;

import atlantafx.base.theme.Tweaks;
import downhill.app.model.Bound;
import downhill.app.model.Preferred;
import downhill.app.view.Controls;
import downhill.app.view.FigureView;
import downhill.app.view.Nodes;
import downhill.figure.Logo;
import downhill.figure.Theme;
import downhill.setting.Choice;
import downhill.text.Language;
import downhill.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The name, the tabs, and what belongs to no one screen. */
final class TopBar extends HBox {
    private final Workspace workspace;
    private final Commands commands;

    TopBar(Commands commands) {
        this.commands = commands;
        workspace = commands.workspace();
        getStyleClass().add("top-bar");
        Nodes.onlyIf(Nodes.whileShown(this, commands.classroom().presenting()).map(presenting -> !presenting), this);
        getChildren()
                .add(Nodes.styled(
                        Nodes.row(FigureView.fixed(new Logo(), 28, 28), Nodes.label("window.title")), "brand"));
        for (ScreenName name : ScreenName.values()) {
            ToggleButton tab = Nodes.unsqueezed(Nodes.styled(new ToggleButton(name.label()), "screen-tab"));
            getChildren()
                    .add(Nodes.named(
                            "tab-" + Choice.keyOf(name),
                            Controls.option(
                                    tab,
                                    Optional.of(name),
                                    shown(commands.classroom().tab()))));
        }
        getChildren().addAll(Nodes.spacer(), lessons(), present(), export(), fileMenu(), settingsMenu());
    }

    private Node lessons() {
        BooleanProperty listing = commands.classroom().listing;
        return Nodes.styled(
                Nodes.button("present.lessons", Feather.BOOK_OPEN, () -> listing.set(!listing.get())), "bar-button");
    }

    private Node export() {
        return Nodes.styled(Nodes.button("export.title", Feather.UPLOAD, commands::export), "bar-button");
    }

    /** With several displays, it asks which. */
    private Node present() {
        Button button = Nodes.styled(Nodes.button("present.present", Feather.MONITOR, () -> {}), "bar-button");
        button.setOnAction(_ -> {
            ContextMenu displays = new ContextMenu();
            for (Screen display : Screen.getScreens()) {
                Rectangle2D size = display.getBounds();
                String name = Text.of("present.display", displays.getItems().size() + 1, (int) size.getWidth(), (int)
                        size.getHeight());
                displays.getItems()
                        .add(Nodes.item(name, () -> commands.projection().presentOn(display)));
            }
            if (displays.getItems().size() == 1) displays.getItems().get(0).fire();
            else displays.show(button, Side.BOTTOM, 0, 0);
        });
        return button;
    }

    private MenuButton fileMenu() {
        MenuButton menu = menu("document.menu", Feather.FILE);
        Menu recent = new Menu(Text.of("document.recent"));

        List<MenuItem> editing = items(commands.editing());
        menu.setOnShowing(_ -> {
            recent.getItems().setAll(recentItems());
            recent.setDisable(recent.getItems().isEmpty());
            editing.get(0).setDisable(!workspace.sheet().history.canUndo());
            editing.get(1).setDisable(!workspace.sheet().history.canRedo());
        });
        menu.getItems().addAll(items(commands.opening()));
        menu.getItems().addAll(recent, new SeparatorMenuItem());
        menu.getItems().addAll(items(commands.saving()));
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(editing);
        return menu;
    }

    private List<MenuItem> recentItems() {
        List<MenuItem> items = new ArrayList<>();
        for (String file : workspace.preferred(Preferred.RECENT).get()) items.add(recentItem(Path.of(file)));
        if (commands.documents().hasSetAside()) {
            MenuItem all = Nodes.item(Text.of("document.openSetAside"), commands.documents()::browseSetAside);
            all.setId("document-openSetAside");
            items.addAll(List.of(new SeparatorMenuItem(), all));
        }
        return items;
    }

    private MenuItem recentItem(Path file) {
        MenuItem item = Nodes.item(
                String.valueOf(file.getFileName()), () -> commands.documents().open(file));
        item.setMnemonicParsing(false);
        return item;
    }

    private MenuButton settingsMenu() {
        MenuButton menu = Nodes.named("settings", menu("window.settings", Feather.SETTINGS));
        menu.setAccessibleText(menu.getText());
        menu.setText("");
        Menu size = new Menu(Preferred.TEXT_SIZE.label());
        size.getItems()
                .addAll(Controls.radioItems(
                        Commands.TEXT_SIZES,
                        percent -> percent + "%",
                        shown(workspace.preferred(Preferred.TEXT_SIZE))));
        menu.getItems()
                .addAll(Controls.radioItems(
                        List.of(Theme.values()),
                        theme -> Controls.optionLabel(Preferred.THEME, theme),
                        shown(workspace.preferred(Preferred.THEME))));
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems()
                .addAll(Controls.radioItems(
                        List.of(Language.values()), Language::ownName, shown(workspace.preferred(Preferred.LANGUAGE))));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        size,
                        Nodes.item(Text.of("present.keys"), KeyList::show),
                        Nodes.item(Text.of("window.about"), About::show));
        return menu;
    }

    private static MenuButton menu(String key, Feather icon) {
        MenuButton menu = Nodes.named(key.replace('.', '-'), new MenuButton(Text.of(key), new FontIcon(icon)));
        return Nodes.unsqueezed(Nodes.styled(menu, "bar-button", Tweaks.NO_ARROW));
    }

    private static List<MenuItem> items(List<Command> commands) {
        return commands.stream().map(Command::item).toList();
    }

    /** The workspace outlives this bar, which is built again for each language. */
    private <T> Bound<T> shown(Bound<T> bound) {
        return new Bound<>(Nodes.whileShown(this, bound.value()), bound.setter());
    }
}
