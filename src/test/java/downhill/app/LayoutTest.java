package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.model.Preferred;
import downhill.experiment.BuiltInSurfaces;
import downhill.figure.data.DataView;
import downhill.figure.network.NetworkView;
import downhill.figure.surface.SurfaceView;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.text.Language;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No label is cut short on the smallest screen, in either language, with every disclosure open. */
class LayoutTest extends WindowTest {
    private final Set<String> cutShort = new TreeSet<>();

    private void look() {
        interact(() -> {
            for (int depth = 0; depth < 2; depth++) {
                stage.getScene().getRoot().applyCss();
                Stream.of(".disclosure-header", ".more")
                        .flatMap(selector -> stage.getScene().getRoot().lookupAll(selector).stream())
                        .forEach(header -> ((ToggleButton) header).setSelected(true));
            }
        });
        if (workspace.controller() instanceof RaceController) pauseAt(120);
        interact(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            cutShort.addAll(clipped(stage.getScene()));
        });
    }

    private <T extends Enum<T>> void lookAtEach(Setting<T> setting) {
        for (T option : ((Choice<T>) setting.kind()).options()) {
            interact(() -> Bound.of(workspace.race().view(), setting).set(option));
            look();
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void nothingIsCutShortAt1024By768(Language language) {
        interact(() -> {
            workspace.preferred(Preferred.LANGUAGE).set(language);
            stage.setMaximized(false);
            stage.setWidth(1024);
            stage.setHeight(744);
        });
        for (String name : List.of("line-fit", "sharp-flat", "tilted-bowl", "two-valleys")) {
            interact(() -> workspace.open(BuiltInSurfaces.scene(name).withSteps(120)));
            look();
        }
        lookAtEach(SurfaceView.STUDY);
        interact(() -> workspace.current.set(ScreenName.NETWORKS));
        lookAtEach(NetworkView.TAB);
        lookAtEach(DataView.PAGE);
        interact(() -> workspace.current.set(ScreenName.BACKPROP));
        look();
        interact(() -> documents.classroom().listing.set(true));
        look();
        assertThat(cutShort).isEmpty();
    }
}
