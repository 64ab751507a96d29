package downhill.app;

import downhill.app.view.Dialogs;
import downhill.app.view.Nodes;
import downhill.text.Text;
import downhill.text.TextFiles;
import downhill.text.Version;
import javafx.scene.control.TextArea;

/** What Downhill is made with, and on what terms. */
final class About {
    private About() {}

    static void show() {
        TextArea notices = new TextArea(TextFiles.asset("NOTICES.txt"));
        notices.setEditable(false);
        notices.setWrapText(true);
        notices.setPrefSize(680, 380);
        notices.setAccessibleText(Text.of("window.notices"));
        Dialogs.show(
                Text.of("window.about.title", Version.NUMBER),
                Nodes.column(Nodes.label("window.about.text"), Nodes.label("window.notices", "strong"), notices));
    }
}
