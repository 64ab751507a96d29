package downhill.app;

import downhill.app.controller.RaceController;
import downhill.app.data.DataController;
import downhill.app.data.TableImport;
import downhill.app.networks.NetworksScreen;
import downhill.app.surfaces.SurfacesScreen;
import downhill.experiment.Experiment;
import downhill.setting.Settings;
import downhill.surface.Surface;
import java.util.EnumMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.stage.Window;

/** The screens and their races. A screen is built, and its race begins, when it is first shown. */
public final class Workspace {
    public final ObjectProperty<ScreenName> current = new SimpleObjectProperty<>(ScreenName.SURFACES);

    private final Map<ScreenName, RaceController> races = new EnumMap<>(ScreenName.class);
    private final Map<ScreenName, Node> screens = new EnumMap<>(ScreenName.class);

    public Workspace() {
        // A race that nobody sees waits for them.
        current.subscribe((left, entered) -> race(left).transport().pause());
    }

    public RaceController race(ScreenName name) {
        return races.computeIfAbsent(name, unused -> {
            RaceController race = new RaceController(
                    name == ScreenName.SURFACES ? SurfacesScreen.firstRace() : NetworksScreen.firstRace());
            race.transport().play();
            return race;
        });
    }

    public RaceController race() {
        return race(current.get());
    }

    Node screen(ScreenName name) {
        return screens.computeIfAbsent(
                name,
                unused -> name == ScreenName.SURFACES ? SurfacesScreen.of(race(name)) : NetworksScreen.of(race(name)));
    }

    /** Shows an experiment on the screen that it belongs to. */
    public void open(Experiment experiment) {
        current.set(experiment.problem() instanceof Surface ? ScreenName.SURFACES : ScreenName.NETWORKS);
        race().open(experiment, Settings.NONE);
    }

    /** Turns to the screen on which a table is learnt from. */
    TableImport tables(Window owner) {
        current.set(ScreenName.NETWORKS);
        return new TableImport(new DataController(race()), () -> owner);
    }

    public void close() {
        races.values().forEach(RaceController::close);
    }
}
