package downhill.app.view;

import downhill.analysis.Background;
import downhill.app.model.Appearance;
import downhill.figure.Box;
import downhill.figure.Figure;
import downhill.figure.ImageDrawing;
import downhill.figure.Memory;
import downhill.figure.Raster;
import downhill.figure.Theme;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Shows a changing figure. It is painted on another thread, so that no figure can hold up the window; one that changes
 * faster than it can be painted skips to its newest value. Nothing is painted while the view is not on screen.
 */
public class FigureView extends Region {
    private record Order(Figure figure, int width, int height, double density, Theme theme) {}

    private final ObservableValue<? extends Figure> figure;
    private final ImageView picture = new ImageView();
    private final Memory memory = Memory.live(() -> Platform.runLater(this::invalidate));
    private final ObservableValue<Number> screenScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private final ObservableValue<Boolean> onScreen = Nodes.isShown(this);
    private final ObservableValue<Double> zoom = Nodes.whileShown(this, Appearance.ZOOM);
    private final AnimationTimer pulse = new AnimationTimer() {
        @Override
        public void handle(long now) {
            advance();
        }
    };
    private final BooleanProperty working = new SimpleBooleanProperty();

    private @Nullable CompletableFuture<Runnable> painting;

    /** The painter's pixels, and the copy of them that is on screen. */
    private @Nullable Raster canvas;

    private @Nullable PixelBuffer<IntBuffer> shown;
    private boolean stale;
    private int framesShown;

    public FigureView(ObservableValue<? extends Figure> source) {
        figure = Nodes.whileShown(this, source);
        getStyleClass().add("figure");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        picture.setManaged(false);
        picture.setSmooth(false);
        getChildren().add(picture);
        setPickOnBounds(true);
        for (ObservableValue<?> cause : List.of(
                figure,
                Nodes.whileShown(this, Appearance.THEME),
                widthProperty(),
                heightProperty(),
                onScreen,
                screenScale,
                zoom)) {
            cause.addListener((_, _, _) -> invalidate());
        }
    }

    /** A figure that never changes, at a fixed size. */
    public static FigureView fixed(Figure figure, double width, double height) {
        return new FigureView(new SimpleObjectProperty<>(figure)).sized(width, height);
    }

    public FigureView sized(double width, double height) {
        setMinSize(width, height);
        setPrefSize(width, height);
        setMaxSize(width, height);
        return this;
    }

    public FigureView described(String description) {
        setAccessibleText(description);
        return this;
    }

    public Figure figure() {
        return figure.getValue();
    }

    /** The bounds that the figure is drawn in, in the coordinates of this node's mouse events. */
    public Box bounds() {
        return new Box(0, 0, getWidth(), getHeight());
    }

    /** Whether the figure is waiting for slow work, and will get better. */
    public ObservableValue<Boolean> working() {
        return working;
    }

    /** Runs once, when the first picture has had time to reach the screen. */
    public void afterFirstPicture(Runnable work) {
        PauseTransition onItsWay = new PauseTransition(Duration.millis(60));
        onItsWay.setOnFinished(_ -> work.run());
        picture.imageProperty().subscribe(() -> {
            if (framesShown == 0) onItsWay.play();
        });
    }

    public int framesShown() {
        return framesShown;
    }

    /** Whether the picture on screen is that of the newest figure. */
    public boolean isSettled() {
        return !stale && painting == null;
    }

    private void invalidate() {
        stale = true;
        pulse.start();
    }

    private void advance() {
        CompletableFuture<Runnable> previous = painting;
        if (previous != null && !previous.isDone()) return;
        painting = null;
        if (previous != null) previous.join().run();
        working.set(memory.isWorking());
        if (!stale) {
            pulse.stop();
            return;
        }
        stale = false;
        double scale = screenScale.getValue().doubleValue() * zoom.getValue();
        int width = (int) Math.round(getWidth() * scale);
        int height = (int) Math.round(getHeight() * scale);
        if (!onScreen.getValue()) {
            painting = CompletableFuture.supplyAsync(this::forget, Background.THREADS);
        } else if (width > 0 && height > 0 && figure() != null) {
            Order order = new Order(figure(), width, height, scale, Appearance.THEME.get());
            painting = CompletableFuture.supplyAsync(() -> paint(order), Background.THREADS);
        }
    }

    /** Paints off the window's thread, and returns what remains to be done on it. */
    private Runnable paint(Order order) {
        boolean fits = canvas != null && canvas.width() == order.width && canvas.height() == order.height;
        Raster raster = fits ? Objects.requireNonNull(canvas) : new Raster(order.width, order.height);
        canvas = raster;
        Arrays.fill(raster.pixels(), 0);
        ImageDrawing.paint(order.figure, raster, order.density, order.theme, memory);
        return () -> show(raster, order.density);
    }

    private void show(Raster raster, double density) {
        if (shown == null || shown.getWidth() != raster.width() || shown.getHeight() != raster.height()) {
            IntBuffer pixels = IntBuffer.allocate(raster.pixels().length);
            shown = new PixelBuffer<>(raster.width(), raster.height(), pixels, PixelFormat.getIntArgbPreInstance());
            picture.setImage(new WritableImage(shown));
        }
        shown.updateBuffer(buffer -> {
            buffer.getBuffer().put(0, raster.pixels());
            return null;
        });
        picture.setFitWidth(raster.width() / density);
        picture.setFitHeight(raster.height() / density);
        // Onto whole pixels of the screen, where the picture is copied and not blurred.
        Point2D corner = localToScene(0, 0).multiply(screenScale.getValue().doubleValue());
        picture.setX((Math.rint(corner.getX()) - corner.getX()) / density);
        picture.setY((Math.rint(corner.getY()) - corner.getY()) / density);
        framesShown++;
    }

    /** A frame that asks for nothing frees the memory and stops the figure's work. */
    private Runnable forget() {
        memory.endFrame();
        canvas = null;
        return () -> {
            shown = null;
            picture.setImage(null);
        };
    }
}
