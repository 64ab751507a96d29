package downhill.figure.chart;

import downhill.experiment.Sample;
import downhill.setting.Choice;
import downhill.text.Text;

/** What a chart can show of each step. */
public enum Measure {
    LOSS,
    GRADIENT_NORM,
    STEP_SIZE,
    LEARNING_RATE;

    public String label() {
        return Text.of("figure.measure." + Choice.keyOf(this));
    }

    double of(Sample sample) {
        return switch (this) {
            case LOSS -> sample.train().loss();
            case GRADIENT_NORM -> sample.gradientNorm();
            case STEP_SIZE -> sample.stride();
            case LEARNING_RATE -> sample.rate();
        };
    }

    /** The same on the validation rows, or NaN. */
    double validation(Sample sample) {
        return this == LOSS ? sample.validation().loss() : Double.NaN;
    }
}
