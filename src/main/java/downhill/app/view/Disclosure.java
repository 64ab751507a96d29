package downhill.app.view;

import downhill.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row with a summary, whose details are one click away. They are built when they are first opened. */
public final class Disclosure extends VBox {
    private final ToggleButton header = Nodes.styled(new ToggleButton(), "disclosure-header");

    public Disclosure(String titleKey, ObservableValue<String> summary, Supplier<Node> details) {
        getStyleClass().add("disclosure");
        HBox row = Nodes.row(
                Nodes.unsqueezed(Nodes.label(titleKey)),
                Nodes.spacer(),
                Nodes.label(summary, "muted"),
                chevron(header));
        row.prefWidthProperty().bind(widthProperty());
        header.setId(titleKey.replace('.', '-') + "-row");
        header.setGraphic(row);
        header.setAccessibleText(Text.of(titleKey));
        header.setMinWidth(0);
        getChildren().add(header);
        reveal(header, this, () -> Nodes.styled(details.get(), "details"));
    }

    public void open() {
        header.setSelected(true);
    }

    static Node chevron(ToggleButton button) {
        FontIcon icon = Nodes.styled(new FontIcon(Feather.CHEVRON_RIGHT), "chevron");
        icon.rotateProperty().bind(button.selectedProperty().map(open -> open ? 90 : 0));
        return icon;
    }

    /** Keeps the details at the end of the parent while the button is down. */
    static void reveal(ToggleButton button, Pane parent, Supplier<Node> details) {
        List<Node> built = new ArrayList<>();
        button.selectedProperty().subscribe(open -> {
            if (open && built.isEmpty()) built.add(details.get());
            if (open) parent.getChildren().addAll(built);
            else parent.getChildren().removeAll(built);
        });
    }
}
