package downhill.app;

import static downhill.app.Offscreen.onWindow;
import static downhill.app.Offscreen.run;

import downhill.app.model.Preferred;
import downhill.document.Document;
import downhill.document.DocumentFile;
import downhill.figure.Theme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.Stage;
import javax.imageio.ImageIO;

/** Takes the README's pictures of the window. */
public final class Screenshots {
    private Screenshots() {}

    public static void main(String[] arguments) throws Exception {
        Offscreen.start(1600, 1000);
        Workspace workspace = onWindow(Workspace::new);
        Stage stage = onWindow(Stage::new);
        Home home = new Home(Files.createTempDirectory("downhill"));
        run(() -> MainWindow.show(stage, workspace, home));
        for (String name : List.of("surfaces", "networks", "backprop")) {
            Document document = DocumentFile.read(Path.of("packaging", "pictures", name + DocumentFile.EXTENSION));
            run(() -> {
                workspace.preferred(Preferred.THEME).set(name.equals("networks") ? Theme.DARK : Theme.LIGHT);
                workspace.open(document);
                workspace.controller().transport().seek(name.equals("surfaces") ? 55 : 700);
            });
            Path file = Path.of("assets", "screenshots", name + ".png");
            ImageIO.write(Offscreen.picture(stage, onWindow(workspace::controller)), "png", file.toFile());
        }
        System.exit(0);
    }
}
