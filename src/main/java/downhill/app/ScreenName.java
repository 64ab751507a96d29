package downhill.app;

import downhill.setting.Choice;
import downhill.text.Text;

/** The screens, in the order of their tabs. */
public enum ScreenName {
    SURFACES,
    NETWORKS;

    String label() {
        return Text.of("window.screen." + Choice.keyOf(this));
    }
}
