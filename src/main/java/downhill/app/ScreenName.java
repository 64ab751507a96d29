package downhill.app;

import downhill.app.backprop.BackpropController;
import downhill.app.backprop.BackpropScreen;
import downhill.app.controller.RaceController;
import downhill.app.controller.ScreenController;
import downhill.app.networks.NetworkExhibits;
import downhill.app.networks.NetworksScreen;
import downhill.app.surfaces.SurfaceExhibits;
import downhill.app.surfaces.SurfacesScreen;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.lesson.Exhibit;
import downhill.setting.Choice;
import downhill.surface.Surface;
import downhill.text.Text;
import javafx.scene.Node;

/** The screens, in the order of their tabs, and what each is made of. */
public enum ScreenName {
    SURFACES,
    NETWORKS,
    BACKPROP;

    static ScreenName showing(Document document) {
        if (!(document instanceof RaceDocument race)) return BACKPROP;
        return race.experiment().problem() instanceof Surface ? SURFACES : NETWORKS;
    }

    String label() {
        return Text.of("window.screen." + Choice.keyOf(this));
    }

    /** The screen as a new user finds it. */
    ScreenController begin() {
        if (this == BACKPROP) return new BackpropController();
        return new RaceController(this == SURFACES ? SurfacesScreen.firstRace() : NetworksScreen.firstRace());
    }

    Node exhibit(Exhibit exhibit, ScreenController controller) {
        return switch (this) {
            case SURFACES -> SurfaceExhibits.of(exhibit, (RaceController) controller);
            case NETWORKS -> NetworkExhibits.of(exhibit, (RaceController) controller);
            case BACKPROP -> BackpropScreen.graph((BackpropController) controller);
        };
    }

    Node view(ScreenController controller, Workspace workspace) {
        return switch (this) {
            case SURFACES -> SurfacesScreen.of((RaceController) controller);
            case NETWORKS -> NetworksScreen.of((RaceController) controller);
            case BACKPROP ->
                new BackpropScreen(
                        (BackpropController) controller,
                        () -> workspace.race(SURFACES).model().moment.getValue());
        };
    }
}
