package downhill.app.view;

import downhill.figure.Marker;
import downhill.figure.Polyline;
import downhill.figure.Theme;
import downhill.text.Text;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small parts that every screen is built from. Their looks are in the stylesheet. */
public final class Nodes {
    private Nodes() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Gives a node the id by which tests find it. */
    public static <N extends Node> N named(String id, N node) {
        node.setId(id);
        return node;
    }

    public static Label label(String key, String... styleClasses) {
        return styled(new Label(Text.of(key)), styleClasses);
    }

    public static Label label(ObservableValue<String> text, String... styleClasses) {
        Label label = new Label();
        label.textProperty().bind(text);
        return styled(label, styleClasses);
    }

    /** A label that takes as many lines as it needs. */
    public static Label wrapped(Label label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Keeps a node from being squeezed, which would cut its text. */
    public static <R extends Region> R unsqueezed(R node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    public static Button button(String key, Runnable action) {
        Button button = named(key.replace('.', '-'), new Button(Text.of(key)));
        button.setOnAction(_ -> action.run());
        return unsqueezed(button);
    }

    public static Button button(String key, Feather icon, Runnable action) {
        Button button = button(key, action);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    /** A button whose text is only in its tooltip. */
    public static Button iconButton(String key, Feather icon, Runnable action) {
        Button button = styled(button(key, icon, action), "icon-button");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setTooltip(new Tooltip(Text.of(key)));
        return button;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(_ -> action.run());
        return item;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** Takes up the spare room of a row or a column. */
    public static Region spacer() {
        return growing(new Region());
    }

    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Scrolls up and down when the content is too tall. */
    public static ScrollPane scrolling(Node content, String... styleClasses) {
        ScrollPane pane = styled(new ScrollPane(content), styleClasses);
        pane.setFitToWidth(true);
        // The skin keeps the content as an image, and paints all of it again whenever one number changes.
        pane.skinProperty().subscribe(_ -> pane.lookupAll(".viewport").forEach(viewport -> viewport.setCache(false)));
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** Hides the node, and gives up its room, unless the condition holds. */
    public static <N extends Node> N onlyIf(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    /** As {@link #onlyIf}, for a part that is seldom shown. It is built when it first is, since even a hidden control must be styled. */
    public static Node onDemand(ObservableValue<Boolean> condition, Supplier<Node> part) {
        VBox holder = new VBox();
        condition.subscribe(shown -> {
            if (shown && holder.getChildren().isEmpty()) holder.getChildren().add(part.get());
        });
        return onlyIf(condition, holder);
    }

    /** Switches a CSS pseudo-class with the condition. */
    public static void flag(Node node, String pseudoClass, ObservableValue<Boolean> condition) {
        condition.subscribe(on -> node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on));
    }

    /** Follows a value only while the node is in an open window, so that a node that is gone costs nothing and can be freed. */
    public static <T> ObservableValue<T> whileShown(Node node, ObservableValue<T> value) {
        return value.when(isShown(node));
    }

    static ObservableValue<Boolean> isShown(Node node) {
        return node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false);
    }

    /** A runner's marker in its colour. */
    public static Node marker(int lane) {
        SVGPath path = new SVGPath();
        path.setContent(Polyline.pathData(Marker.shape(lane, 0, 0, 7)));
        styled(path, "lane-" + lane % Theme.LANES);
        return styled(new StackPane(path), "marker");
    }
}
