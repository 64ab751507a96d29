package downhill.app;

import downhill.app.backprop.BackpropController;
import downhill.app.controller.RaceController;
import downhill.app.controller.ScreenController;
import downhill.app.data.DataController;
import downhill.app.data.TableImport;
import downhill.app.model.Bound;
import downhill.app.model.Preferred;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.experiment.Experiment;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.text.Language;
import downhill.text.Text;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Window;

/** All that is open. A screen is built, and its race begins, when it is first shown. */
public final class Workspace {
    public final ObjectProperty<ScreenName> current = new SimpleObjectProperty<>(ScreenName.SURFACES);
    public final ObjectProperty<Settings> preferences;

    /** The language that the views are to be built in. It changes once the sheets are ready for that. */
    final ObjectProperty<Language> language = new SimpleObjectProperty<>();

    /** The screen of the lesson that lies over the sheets, if one does. */
    Optional<Supplier<ScreenController>> lessonScreen = Optional.empty();

    private final Map<ScreenName, Sheet> sheets = new EnumMap<>(ScreenName.class);

    public Workspace() {
        this(Settings.NONE.with(Preferred.LANGUAGE, Language.ENGLISH));
    }

    public Workspace(Settings remembered) {
        preferences = new SimpleObjectProperty<>(remembered);
        // A race that nobody sees waits for them.
        current.subscribe((left, _) -> sheet(left).controller().transport().pause());
        preferred(Preferred.LANGUAGE).value().subscribe(chosen -> {
            Text.speak(chosen);
            sheets.values().forEach(Sheet::rebuild);
            language.set(chosen);
        });
    }

    public <T> Bound<T> preferred(Setting<T> setting) {
        return Bound.of(Bound.to(preferences), setting);
    }

    /** Puts a file at the top of the recent ones. */
    void remember(Path file) {
        Bound<List<String>> recent = preferred(Preferred.RECENT);
        recent.set(Stream.concat(Stream.of(file.toString()), recent.get().stream())
                .distinct()
                .limit(Preferred.MOST_RECENT)
                .toList());
    }

    Sheet sheet(ScreenName name) {
        return sheets.computeIfAbsent(name, _ -> {
            Sheet sheet = new Sheet(name);
            sheet.open(sheet.document());
            return sheet;
        });
    }

    public Sheet sheet() {
        return sheet(current.get());
    }

    Collection<Sheet> sheets() {
        return sheets.values();
    }

    /** The controller of what is on screen. */
    public ScreenController controller() {
        return lessonScreen.map(Supplier::get).orElseGet(() -> sheet().controller());
    }

    public RaceController race(ScreenName name) {
        return (RaceController) sheet(name).controller();
    }

    public BackpropController backprop() {
        return (BackpropController) sheet(ScreenName.BACKPROP).controller();
    }

    /** The race on screen, on a screen that has one. */
    public RaceController race() {
        return (RaceController) controller();
    }

    /** Shows a document on the screen that it belongs to. */
    public void open(Document document) {
        current.set(ScreenName.showing(document));
        sheet().open(document);
    }

    public void open(Experiment experiment) {
        open(new RaceDocument(experiment));
    }

    /** Turns to the screen on which a table is learnt from. */
    TableImport tables(Window owner) {
        current.set(ScreenName.NETWORKS);
        return new TableImport(new DataController(race(ScreenName.NETWORKS)), () -> owner);
    }

    public void close() {
        controller().close();
        sheets.values().forEach(sheet -> sheet.controller().close());
    }
}
