package downhill.data;

import downhill.optimizer.Split;
import downhill.setting.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Rows that are split but not yet scaled.
 *
 * @param measured which inputs are numbers, as opposed to one value of a category
 */
record RawData(
        List<String> inputs,
        List<Integer> measured,
        String target,
        List<String> classes,
        Splits splits,
        List<Note> account) {
    /** Makes up rows, and shares them out unless each split has a size of its own. */
    static RawData generate(Settings settings, int seed) {
        if (settings.has(DataSource.FORMULA)) {
            Curve curve = new Curve(settings.get(DataSource.FORMULA));
            Splits splits = split((part, rows) -> curve.draw(settings, seed, part, rows), false, settings, seed);
            return curve.inputs() == 1
                    ? new RawData(List.of("x"), List.of(0), "y", List.of(), splits, List.of())
                    : new RawData(List.of("x", "y"), List.of(0, 1), "z", List.of(), splits, List.of());
        }
        Splits splits = split((part, rows) -> Clouds.draw(settings, seed, part, rows), true, settings, seed);
        boolean classifying = settings.get(DataSource.TASK) == Task.CLASSIFICATION;
        // As quantities, the classes are 1, 2, 3 …
        if (!classifying) splits.parts().forEach(part -> Arrays.setAll(part.targets(), row -> part.targets()[row] + 1));
        return new RawData(
                List.of("x₁", "x₂"),
                List.of(0, 1),
                "class",
                classifying ? Clouds.labels(settings) : List.of(),
                splits,
                List.of());
    }

    private static Splits split(
            BiFunction<Split, Integer, Examples> draw, boolean byClass, Settings settings, int seed) {
        if (!settings.has(DataSource.TEST_SIZE)) {
            return Splits.draw(draw.apply(Split.TRAIN, settings.get(DataSource.SIZE)), byClass, settings, seed);
        }
        return Splits.of(part -> draw.apply(
                part,
                settings.get(
                        switch (part) {
                            case TRAIN -> DataSource.SIZE;
                            case VALIDATION -> DataSource.VALIDATION_SIZE;
                            case TEST -> DataSource.TEST_SIZE;
                        })));
    }
}
