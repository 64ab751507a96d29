package downhill.app.export;

import downhill.analysis.Background;
import downhill.app.controller.RaceController;
import downhill.app.controller.ScreenController;
import downhill.app.model.Appearance;
import downhill.app.model.Bound;
import downhill.document.Document;
import downhill.experiment.Snapshot;
import downhill.export.Export;
import downhill.export.ExportOptions;
import downhill.figure.Raster;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Faults;
import downhill.text.Text;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Holds the export dialog's choices, and runs one export at a time off the window's thread. */
public final class ExportController {
    /** The share that is done, or −1 while nothing runs. */
    final DoubleProperty progress = new SimpleDoubleProperty(-1);

    /** How the last export ended. */
    final StringProperty outcome = new SimpleStringProperty("");

    final BooleanProperty open = new SimpleBooleanProperty(true);
    final Document document;

    private final Optional<Snapshot> shown;
    private final ObjectProperty<Settings> chosen =
            new SimpleObjectProperty<>(Settings.NONE.with(ExportOptions.THEME, Appearance.THEME.get()));
    private @Nullable Future<?> running;

    /** Tells a cancelled export's last words from those of the next. */
    private int turn;

    public ExportController(ScreenController screen) {
        screen.transport().pause();
        document = screen.document().getValue();
        shown = screen instanceof RaceController race && race.model().isUpToDate()
                ? Optional.of(race.model().snapshot.get())
                : Optional.empty();
    }

    /** A choice shows its default until it is set, and the default may follow the format. */
    public <T> Bound<T> option(Setting<T> setting) {
        return new Bound<>(
                chosen.map(options -> ExportOptions.filled(options, document).get(setting)),
                value -> chosen.set(chosen.get().with(setting, value)));
    }

    ObservableValue<Settings> options() {
        return chosen;
    }

    Export export(Settings options, DoubleConsumer report) {
        Export export = new Export(document, options, report);
        return shown.map(export::knowing).orElse(export);
    }

    public void save(Path file) {
        start(export -> {
            export.save(file);
            return () -> outcome.set(Text.of("export.saved", file.getFileName()));
        });
    }

    void copy() {
        start(export -> {
            Raster raster = export.paper().paint(export.figure());
            return () -> {
                WritableImage image = new WritableImage(raster.width(), raster.height());
                image.getPixelWriter()
                        .setPixels(
                                0,
                                0,
                                raster.width(),
                                raster.height(),
                                PixelFormat.getIntArgbPreInstance(),
                                raster.pixels(),
                                0,
                                raster.width());
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                outcome.set(Text.of("export.copied"));
            };
        });
    }

    /** Stops the preview, and any export. */
    void close() {
        open.set(false);
        cancel();
    }

    void cancel() {
        if (running == null) return;
        running.cancel(true);
        finish(() -> outcome.set(Text.of("export.cancelled")));
    }

    /** The work returns what remains to be done on the window's thread. */
    private void start(Function<Export, Runnable> work) {
        cancel();
        int mine = turn;
        Settings options = chosen.get();
        Consumer<Runnable> tell = news -> Platform.runLater(() -> {
            if (turn == mine) news.run();
        });
        AtomicInteger told = new AtomicInteger();
        outcome.set("");
        progress.set(0);
        running = Background.THREADS.submit(() -> {
            try {
                Runnable rest = work.apply(export(options, share -> {
                    int percent = (int) (100 * share);
                    if (told.getAndSet(percent) != percent) tell.accept(() -> progress.set(share));
                }));
                tell.accept(() -> finish(rest));
            } catch (RuntimeException | OutOfMemoryError fault) {
                tell.accept(() -> finish(() -> outcome.set(Faults.describe(fault))));
            }
        });
    }

    private void finish(Runnable rest) {
        turn++;
        running = null;
        progress.set(-1);
        rest.run();
    }
}
