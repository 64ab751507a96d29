package downhill.data;

import downhill.setting.Settings;
import downhill.setting.Span;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finishes raw rows: moves the test rows, adds painted points, picks a fold, and scales by the training rows alone. */
final class Encoder {
    private Encoder() {}

    static Dataset encode(RawData raw, Settings settings, int seed, Glossary glossary) {
        boolean classifying = !raw.classes().isEmpty();
        List<Note> account = new ArrayList<>(raw.account());
        Examples painted = painted(raw, settings.get(DataSource.POINTS));
        Splits splits = raw.splits();
        if (splits.train().rows() + painted.rows() == 0) throw new InputException("data.noRows");
        moveTest(raw, settings, account);
        if (settings.has(DataSource.FORMULA))
            splits.parts().forEach(new Curve(settings.get(DataSource.FORMULA))::answer);
        // Made-up shapes keep their proportions.
        List<Span> extents =
                extents(splits, painted, !settings.has(DataSource.FORMULA) && !settings.has(DataSource.TARGET));
        splits = new Splits(splits.train().and(painted), splits.validation(), splits.test());
        if (settings.get(DataSource.FOLD) > 0) {
            splits = splits.folded(settings.get(DataSource.FOLD), settings.get(DataSource.FOLDS), classifying, seed);
        }

        Examples train = splits.train();
        boolean standardize = settings.get(DataSource.STANDARDIZE);
        List<Spread> spreads = train.spreads();
        List<Scaling> inputs = IntStream.range(0, train.width())
                .mapToObj(column -> Scaling.of(raw.inputs().get(column), spreads.get(column), standardize))
                .toList();
        Scaling target = Scaling.of(raw.target(), spreads.get(train.width()), standardize && !classifying);
        for (Examples part : splits.parts()) {
            double[] values = part.inputs();
            for (int at = 0; at < values.length; ) {
                for (int column = 0; column < part.width(); column++, at++)
                    values[at] = inputs.get(column).scaled(values[at]);
            }
            Arrays.setAll(part.targets(), row -> target.scaled(part.targets()[row]));
        }
        account.add(Note.of(
                "account.split",
                Numbers.count(train.rows()),
                Numbers.count(splits.validation().rows()),
                Numbers.count(splits.test().rows())));
        account.add(Note.of(
                !standardize ? "account.unscaled" : classifying ? "account.scaled" : "account.scaledWithTarget"));
        List<String> constant = inputs.stream()
                .filter(input -> input.deviation() == 0)
                .map(Scaling::name)
                .toList();
        if (!constant.isEmpty()) account.add(Note.of("account.constant", Note.few(constant)));
        return new Dataset(
                inputs,
                target,
                raw.classes(),
                train,
                splits.validation(),
                splits.test(),
                extents,
                raw.measured(),
                List.copyOf(account),
                glossary);
    }

    private static Examples painted(RawData raw, List<List<Double>> points) {
        int width = raw.inputs().size();
        Examples painted = Examples.blank(width, points.size());
        for (int row = 0; row < points.size(); row++) {
            List<Double> point = points.get(row);
            if (point.size() != width + 1) throw new InputException("data.pointMisfit", row + 1, width + 1);
            double target = point.get(width);
            if (!raw.classes().isEmpty()
                    && (target < 0 || target >= raw.classes().size() || target != Math.rint(target))) {
                throw new InputException(
                        "data.pointClass", row + 1, raw.classes().size() - 1);
            }
            for (int column = 0; column < width; column++) painted.inputs()[row * width + column] = point.get(column);
            painted.targets()[row] = target;
        }
        return painted;
    }

    private static void moveTest(RawData raw, Settings settings, List<Note> account) {
        Examples test = raw.splits().test();
        if (settings.has(DataSource.TEST_X)) {
            Span from = settings.get(DataSource.X);
            for (int i = 0; i < test.inputs().length; i += test.width()) {
                test.inputs()[i] = settings.get(DataSource.TEST_X).at(from.share(test.inputs()[i]));
            }
        }
        double shift = settings.get(DataSource.SHIFT);
        if (shift == 0 || test.rows() == 0 || raw.splits().train().rows() == 0) return;
        List<Spread> spreads = raw.splits().train().spreads();
        for (int column : raw.measured()) {
            double distance = shift * spreads.get(column).deviation();
            for (int i = column; i < test.inputs().length; i += test.width()) test.inputs()[i] += distance;
        }
        account.add(Note.of("account.shifted", Numbers.brief(shift)));
    }

    /** Painted points widen a range only when they fall outside it, so that the picture holds still under the brush. */
    private static List<Span> extents(Splits splits, Examples painted, boolean square) {
        List<List<Spread>> parts = splits.parts().stream()
                .filter(part -> part.rows() > 0)
                .map(Examples::spreads)
                .toList();
        List<Span> extents = IntStream.rangeClosed(0, painted.width())
                .mapToObj(column ->
                        extent(parts.stream().map(part -> part.get(column)).toList()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (square) {
            double side = Math.max(extents.get(0).length(), extents.get(1).length());
            for (int i = 0; i < 2; i++)
                extents.set(i, extents.get(i).padded((side / extents.get(i).length() - 1) / 2));
        }
        for (int column = 0; column < extents.size() && painted.rows() > 0; column++) {
            Spread added = painted.spreads().get(column);
            extents.set(column, extents.get(column).including(added.least()).including(added.greatest()));
        }
        return List.copyOf(extents);
    }

    private static Span extent(List<Spread> parts) {
        return new Span(
                        parts.stream().mapToDouble(Spread::least).min().orElse(-1),
                        parts.stream().mapToDouble(Spread::greatest).max().orElse(1))
                .padded(0.07);
    }
}
