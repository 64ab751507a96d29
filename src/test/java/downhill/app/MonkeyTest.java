package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.analysis.Background;
import downhill.app.controller.RaceController;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/**
 * A seeded monkey works the real window's controls and figures in any order. {@code -Dmonkey.actions=N} makes the
 * round longer, and {@code -Dmonkey.seed=N} another.
 */
class MonkeyTest extends WindowTest {
    private static final int ACTIONS = Integer.getInteger("monkey.actions", 250);
    private static final List<String> TYPED =
            List.of("0", "1", "3", "0,01", "-1", "50", "1e9", "", "abc", "4x8", "1 2", "log(x)", "1/x", "x*y", "(");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.SPACE,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.ESCAPE,
            KeyCode.ESCAPE,
            KeyCode.F5,
            KeyCode.R,
            KeyCode.E,
            KeyCode.DIGIT1);

    /** These open the system's file chooser, which a test cannot close. */
    private static final Pattern NATIVE =
            Pattern.compile("document-(open|save).*|data-open|present-openOwn|export-save");

    private final Random random = new Random(Long.getLong("monkey.seed", 1));
    private final Deque<String> lastActions = new ArrayDeque<>();

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    @Test
    void nothingItDoesThrowsLeaksOrLeavesAStalePicture() {
        long heapAfterWarmUp = 0;
        List<String> threadsAfterWarmUp = List.of();
        for (int action = 0; action < ACTIONS; action++) {
            onWindow(() -> {
                act();
                return true;
            });
            sleep(random.nextInt(30));
            assertThat(complaints()).as("after %s", lastActions).isEmpty();
            if (action == ACTIONS / 4) {
                heapAfterWarmUp = heapAtRest();
                threadsAfterWarmUp = lastingThreads();
            }
        }
        long heap = heapAtRest();
        List<String> threads = lastingThreads();
        System.out.printf(
                "monkey: %d MB and %d threads after a quarter, %d MB and %d threads at the end%n",
                heapAfterWarmUp >> 20, threadsAfterWarmUp.size(), heap >> 20, threads.size());
        assertThat(heap).isLessThan(heapAfterWarmUp + (64 << 20));
        assertThat(Background.THREADS.getActiveCount()).isZero();
        // The JDK and JavaFX start a few of their own when first needed.
        assertThat(threads).hasSizeLessThanOrEqualTo(threadsAfterWarmUp.size() + 4);
    }

    /** All but the idle ones in pools, which end by themselves. */
    private static List<String> lastingThreads() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> Stream.of(thread.getValue())
                        .map(StackTraceElement::toString)
                        .noneMatch(call ->
                                call.contains("SynchronousQueue.poll") || call.contains("ForkJoinPool.awaitWork")))
                .map(thread -> thread.getKey().getName())
                .toList();
    }

    /** Back at the first screen, with nothing running, which is also where a stale picture would never settle. */
    private long heapAtRest() {
        interact(() -> {
            dialogs().forEach(Window::hide);
            documents.classroom().presenting().set(false);
            documents.classroom().closeLesson();
            for (ScreenName name : List.of(ScreenName.NETWORKS, ScreenName.SURFACES)) {
                workspace.current.set(name);
                documents.startAfresh();
            }
        });
        pauseAt(5);
        await(() -> Background.THREADS.getActiveCount() == 0);
        // JavaFX frees a picture's texture only when it next draws after the picture is collected.
        System.gc();
        pauseAt(6);
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private List<Window> dialogs() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage && !window.equals(stage))
                .toList();
    }

    private void act() {
        Window top = dialogs().isEmpty() ? stage : dialogs().getLast();
        if (top.getScene().lookup("#window-copyDetails") != null)
            throw new AssertionError("an unexpected error after " + lastActions);
        int choice = random.nextInt(100);
        if (!top.equals(stage) && choice < 25) top.hide();
        else if (choice < 10) press(any(KEYS), false);
        else if (choice < 16)
            press(any(List.of(KeyCode.Z, KeyCode.Z, KeyCode.Y, KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.DIGIT3)), true);
        else if (choice < 18) resize();
        else if (choice < 19) removeEveryRunner();
        else work(top.getScene());
    }

    private void note(String action) {
        lastActions.add(action);
        if (lastActions.size() > 12) lastActions.remove();
    }

    private void press(KeyCode key, boolean shortcut) {
        note((shortcut ? "shortcut " : "key ") + key);
        Gestures.key(stage.getScene(), key, shortcut);
    }

    private void resize() {
        note("resize");
        stage.setWidth(1000 + random.nextInt(600));
        stage.setHeight(640 + random.nextInt(360));
    }

    private void removeEveryRunner() {
        note("remove every runner");
        if (workspace.controller() instanceof RaceController race) race.edit(now -> now.withRunners(List.of()));
    }

    private void work(Scene scene) {
        List<Node> reachable = Stream.of(
                        ".button",
                        ".toggle-button",
                        ".menu-button",
                        ".slider",
                        ".text-input",
                        ".toggle-switch",
                        ".check-box",
                        ".figure")
                .flatMap(selector -> scene.getRoot().lookupAll(selector).stream())
                .filter(node -> !node.isDisabled()
                        && !NATIVE.matcher(String.valueOf(node.getId())).matches())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .sorted(Comparator.comparingDouble(
                        node -> node.localToScene(0, 0).getY() * 1e4
                                + node.localToScene(0, 0).getX()))
                .toList();
        if (reachable.isEmpty()) return;
        Node node = any(reachable);
        note(node.toString());
        switch (node) {
            case MenuButton menu -> {
                menu.show();
                menu.hide();
                pick(menu.getItems());
            }
            case ButtonBase button -> button.fire();
            case Slider slider -> slider.setValue(slider.getMax() * random.nextDouble());
            case TextInputControl field -> {
                field.setText(any(TYPED));
                field.fireEvent(new ActionEvent());
            }
            case atlantafx.base.controls.ToggleSwitch toggle -> toggle.fire();
            default -> dragAcross(node);
        }
    }

    private void pick(List<MenuItem> items) {
        if (items.isEmpty()) return;
        MenuItem item = any(items);
        note("menu " + item.getText());
        if (item instanceof CheckMenuItem check) check.setSelected(!check.isSelected());
        if (item instanceof Menu menu) pick(menu.getItems());
        else if (!item.isDisable()
                && !NATIVE.matcher(String.valueOf(item.getId())).matches()) item.fire();
    }

    private void dragAcross(Node node) {
        Bounds bounds = node.getLayoutBounds();
        for (EventType<MouseEvent> type : List.of(
                MouseEvent.MOUSE_MOVED,
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_RELEASED,
                MouseEvent.MOUSE_CLICKED)) {
            Gestures.mouse(
                    node,
                    type,
                    random.nextDouble() * bounds.getWidth(),
                    random.nextDouble() * bounds.getHeight(),
                    1 + random.nextInt(2));
        }
    }
}
