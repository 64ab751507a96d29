package downhill.app;

import static org.assertj.core.api.Assertions.assertThat;

import downhill.app.model.Preferred;
import downhill.figure.Theme;
import java.util.Arrays;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThemeTest extends WindowTest {
    private void restyle(Theme theme) {
        workspace.preferred(Preferred.THEME).set(theme);
        stage.getScene().getRoot().applyCss();
    }

    private static List<?> looks(List<Labeled> controls) {
        return controls.stream()
                .map(each -> Arrays.asList(each, each.getBorder(), each.getBackground(), each.getFont()))
                .toList();
    }

    @Test
    void aTabThatWasSelectedAsTheThemeChangedLosesItsUnderlineWhenItIsLeft() {
        Region tab = lookup("#tab-surfaces").query();
        interact(() -> restyle(Theme.DARK));
        assertThat(onWindow(tab::getBorder)).isNotNull();
        clickOn("#tab-networks");
        await(() -> tab.getBorder() == null);
    }

    @Test
    void aMenuOpenedInTheSameFrameAsANewThemeHasItsColours() {
        MenuButton menu = lookup("#document-menu").query();
        for (Theme theme : List.of(Theme.LIGHT, Theme.DARK, Theme.LIGHT)) {
            interact(() -> {
                workspace.preferred(Preferred.THEME).set(theme);
                menu.show();
            });
            assertThat(complaints()).isEmpty();
            interact(menu::hide);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"selected", "hover", "focus-visible"})
    void noControlKeepsTheLookOfAStateThatItHadAsTheThemeChanged(String name) {
        PseudoClass state = PseudoClass.getPseudoClass(name);
        pauseAt(10);
        interact(() -> {
            restyle(Theme.LIGHT);
            List<Labeled> controls = stage.getScene().getRoot().lookupAll("*").stream()
                    .filter(node -> node instanceof Labeled
                            && !node.getPseudoClassStates().contains(state))
                    .map(Labeled.class::cast)
                    .toList();
            List<?> before = looks(controls);
            controls.forEach(control -> control.pseudoClassStateChanged(state, true));
            List.of(Theme.LIGHT, Theme.DARK, Theme.LIGHT).forEach(this::restyle);
            assertThat(looks(controls)).isNotEqualTo(before);
            controls.forEach(control -> control.pseudoClassStateChanged(state, false));
            restyle(Theme.LIGHT);
            assertThat(looks(controls)).isEqualTo(before);
        });
    }
}
