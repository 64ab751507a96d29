package downhill.data;

import downhill.optimizer.Split;
import downhill.setting.Span;
import java.util.List;

/**
 * A table, split and scaled.
 *
 * @param classes the labels in order; none for regression
 * @param extents for each input and then for the target, the range that a picture should cover, in its own units
 * @param measured which inputs are numbers, as opposed to one value of a category
 * @param account what was dropped, encoded and scaled
 */
public record Dataset(
        List<Scaling> inputs,
        Scaling target,
        List<String> classes,
        Examples train,
        Examples validation,
        Examples test,
        List<Span> extents,
        List<Integer> measured,
        List<Note> account,
        Glossary glossary) {
    /** The rows of a split that tell its loss well enough for a picture. */
    public static final int SAMPLE = 2000;

    /** The same with at most {@link #SAMPLE} rows in each split. */
    Dataset sampled() {
        return new Dataset(
                inputs,
                target,
                classes,
                train.sample(SAMPLE),
                validation.sample(SAMPLE),
                test.sample(SAMPLE),
                extents,
                measured,
                account,
                glossary);
    }

    /** The names as they are shown, which need not be as a file has them. */
    public String inputName(int input) {
        return glossary.shown(inputs.get(input).name());
    }

    public String targetName() {
        return glossary.shown(target.name());
    }

    public List<String> classNames() {
        return classes.stream().map(glossary::shown).toList();
    }

    public Task task() {
        return classes.isEmpty() ? Task.REGRESSION : Task.CLASSIFICATION;
    }

    public int outputs() {
        return Math.max(1, classes.size());
    }

    public Span targetExtent() {
        return extents.get(inputs.size());
    }

    public Examples examples(Split split) {
        return switch (split) {
            case TRAIN -> train;
            case VALIDATION -> validation;
            case TEST -> test;
        };
    }
}
