package downhill.analysis;

import downhill.setting.Choice;
import downhill.text.Text;
import java.util.List;

/** Why a network is not doing better, with the measurements that say so. */
public record Diagnosis(Finding finding, String advice, List<String> evidence) {
    public enum Finding {
        DIVERGED,
        /** The same runner does much better with more steps. */
        UNFINISHED,
        OPTIMISATION,
        TOO_CONSTRAINED,
        TOO_SMALL,
        OVERFITTING,
        MISMATCH,
        HEALTHY,
        UNCLEAR;

        public String title() {
            return Text.of("diagnosis." + Choice.keyOf(this));
        }

        String advice() {
            return Text.of("diagnosis." + Choice.keyOf(this) + ".advice");
        }
    }
}
