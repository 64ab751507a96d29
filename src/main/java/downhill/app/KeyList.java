package downhill.app;

import downhill.app.view.Dialogs;
import downhill.app.view.Nodes;
import downhill.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;

/** The dialog that lists the keys. */
final class KeyList {
    private static final List<List<String>> ROWS = List.of(
            List.of("Space", "play"),
            List.of("←  →", "step"),
            List.of("Home  End", "ends"),
            List.of("Page Up  Page Down", "page"),
            List.of("1  2  3  4", "answer"),
            List.of("R", "reset"),
            List.of("L", "lessons"),
            List.of("E", "keep"),
            List.of("F5", "present"),
            List.of("B", "blank"),
            List.of("P", "pointer"),
            List.of("M", "display"),
            List.of("Esc", "leave"),
            List.of(shortcuts("1", "2", "3"), "screens"),
            List.of(shortcuts("Equals", "Minus"), "size"),
            List.of("Tab", "tab"),
            List.of("W A S D  + −  0", "camera"));

    private KeyList() {}

    private static String shortcuts(String... keys) {
        return Stream.of(keys)
                .map(key -> KeyCombination.valueOf("Shortcut+" + key).getDisplayText())
                .collect(Collectors.joining("  "));
    }

    static void show() {
        GridPane table = Nodes.styled(new GridPane(), "key-list");
        for (List<String> row : ROWS) {
            table.addRow(
                    table.getRowCount(),
                    Nodes.styled(new Label(row.get(0)), "strong"),
                    Nodes.label("present.key." + row.get(1)));
        }
        Dialogs.show(Text.of("present.keys"), table);
    }
}
