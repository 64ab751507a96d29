package downhill.data;

import downhill.optimizer.Split;
import java.util.List;

/**
 * A table, split and scaled.
 *
 * @param classes the labels in order; none for regression
 */
public record Dataset(
        List<Scaling> inputs,
        Scaling target,
        List<String> classes,
        Examples train,
        Examples validation,
        Examples test) {
    public Task task() {
        return classes.isEmpty() ? Task.REGRESSION : Task.CLASSIFICATION;
    }

    public int outputs() {
        return Math.max(1, classes.size());
    }

    public Examples examples(Split split) {
        return switch (split) {
            case TRAIN -> train;
            case VALIDATION -> validation;
            case TEST -> test;
        };
    }
}
