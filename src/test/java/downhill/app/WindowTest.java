package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.model.RaceModel;
import downhill.app.view.FigureView;
import downhill.experiment.Snapshot;
import downhill.text.Language;
import downhill.text.Text;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, with no display. A logged warning, such as one about CSS, or an uncaught exception fails a test. */
public abstract class WindowTest extends FxRobot {
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final Handler listener = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) complaints.add(entry.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    protected Workspace workspace;
    protected Stage stage;
    protected Documents documents;

    @TempDir
    protected Path folder;

    @BeforeEach
    void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        JAVAFX.addHandler(listener);
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> {
            StringWriter trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            complaints.add(trace.toString());
        });
        interact(() -> {
            Platform.setImplicitExit(false);
            workspace = new Workspace();
            stage = new Stage();
            documents = MainWindow.show(stage, workspace, new Home(folder));
            stage.setX(0);
            stage.setY(0);
        });
        await(() -> stage.getScene().lookup(".inspector-section") != null);
    }

    @AfterEach
    void closeWindow() throws TimeoutException {
        FxToolkit.cleanupStages();
        Text.speak(Language.ENGLISH);
        JAVAFX.removeHandler(listener);
        assertThat(complaints).isEmpty();
    }

    List<String> complaints() {
        return complaints;
    }

    /** The race on the screen that is showing. */
    protected RaceModel model() {
        return onWindow(() -> workspace.race().model());
    }

    /** Pauses at a step, and waits until everything shows it. */
    protected Snapshot pauseAt(int step) {
        interact(() -> workspace.race().transport().seek(step));
        return settled();
    }

    /** Waits until the race and every figure have caught up. */
    protected Snapshot settled() {
        await(() -> workspace.race().model().isUpToDate()
                && stage.getScene().getRoot().lookupAll(".figure").stream()
                        .allMatch(node -> ((FigureView) node).isSettled()));
        return onWindow(() -> workspace.race().model().snapshot.get());
    }

    /** Waits for a condition, which is checked on the window's thread. */
    protected void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> onWindow(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the window never got there; complaints: " + complaints, e);
        }
    }

    protected static <T> T onWindow(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, work);
    }

    /** Clicks a field, types over its text and presses Enter. */
    protected void enter(String query, String text) {
        TextInputControl field = lookup(query).query();
        clickOn(field);
        interact(field::selectAll);
        write(text, 0).type(KeyCode.ENTER);
    }

    /** The text of every showing label or button that has been cut short to fit. */
    static List<String> clipped(Scene scene) {
        return scene.getRoot().lookupAll(".text").stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .filter(node -> node.getParent() instanceof Labeled whole
                        && node instanceof javafx.scene.text.Text shown
                        && whole.getContentDisplay() != ContentDisplay.GRAPHIC_ONLY
                        && !shown.getText().equals(Objects.toString(whole.getText(), "")))
                .map(node -> ((Labeled) node.getParent()).getText())
                .toList();
    }

    /** The text of every label that is showing under a node. */
    protected List<String> texts(String query) {
        Node root = lookup(query).query();
        return onWindow(() -> root.lookupAll(".label").stream()
                .filter(NodeQueryUtils.isVisible())
                .map(node -> ((Label) node).getText())
                .toList());
    }
}
