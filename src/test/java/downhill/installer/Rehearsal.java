package downhill.installer;

import com.sun.glass.ui.unseen.UnseenPlatformFactory;
import downhill.Main;
import downhill.analysis.Background;
import downhill.app.view.FigureView;
import downhill.cli.Cli;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** Goes through the first moments of a user's visit with no display, so that Java can list the classes they load. */
public final class Rehearsal {
    private static final long PAUSE_MILLIS = 1000;

    private Rehearsal() {}

    public static void main(String[] arguments) {
        UnseenPlatformFactory.choose(1600, 1000);
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Cli.execute(new String[] {"run", "assets/surfaces/bowl.downhill", "--json"}, _ -> {}, nowhere, nowhere);
        Background.THREADS.execute(Rehearsal::visitScreens);
        Main.main(new String[0]);
    }

    private static void visitScreens() {
        try {
            while (Window.getWindows().isEmpty()) Thread.sleep(100);
            for (KeyCode screen : List.of(KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.DIGIT3)) {
                boolean mac = Target.here() == Target.MACOS;
                KeyEvent shortcut = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", screen, false, !mac, false, mac);
                Platform.runLater(
                        () -> Event.fireEvent(Window.getWindows().get(0).getScene(), shortcut));
                do Thread.sleep(PAUSE_MILLIS);
                while (!CompletableFuture.supplyAsync(Rehearsal::isDrawn, Platform::runLater)
                        .join());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        Runtime.getRuntime().exit(0);
    }

    private static boolean isDrawn() {
        List<FigureView> figures = Window.getWindows().get(0).getScene().getRoot().lookupAll(".figure").stream()
                .map(FigureView.class::cast)
                .toList();
        // The logo is there before the screen is.
        return figures.size() > 1 && figures.stream().allMatch(view -> view.framesShown() > 0 || view.isSettled());
    }
}
