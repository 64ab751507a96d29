package downhill.app;

import downhill.app.controller.RaceController;
import downhill.app.controller.ScreenController;
import downhill.app.networks.NetworksScreen;
import downhill.app.surfaces.SurfacesScreen;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.setting.Choice;
import downhill.surface.Surface;
import downhill.text.Text;
import javafx.scene.Node;

/** The screens, in the order of their tabs, and what each is made of. */
public enum ScreenName {
    SURFACES,
    NETWORKS;

    static ScreenName showing(Document document) {
        return ((RaceDocument) document).experiment().problem() instanceof Surface ? SURFACES : NETWORKS;
    }

    String label() {
        return Text.of("window.screen." + Choice.keyOf(this));
    }

    /** The screen as a new user finds it. */
    ScreenController begin() {
        return new RaceController(this == SURFACES ? SurfacesScreen.firstRace() : NetworksScreen.firstRace());
    }

    Node view(ScreenController controller) {
        return switch (this) {
            case SURFACES -> SurfacesScreen.of((RaceController) controller);
            case NETWORKS -> NetworksScreen.of((RaceController) controller);
        };
    }
}
