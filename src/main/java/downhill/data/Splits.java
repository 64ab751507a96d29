package downhill.data;

import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which rows of a table train, validate and test. Each class is shared out alike, and each split keeps file order. */
final class Splits {
    private final int[] rows;
    private final Split[] splits;

    private Splits(int[] rows, Split[] splits) {
        this.rows = rows;
        this.splits = splits;
    }

    static Splits draw(int[] rows, IntUnaryOperator classOfRow, Settings settings, int seed) {
        double validation = settings.get(DataSource.VALIDATION);
        double test = settings.get(DataSource.TEST);
        if (rows.length == 0 || validation + test >= 1) throw new InputException("data.nothingToTrainOn");
        int[] order = new int[rows.length];
        new Draws(seed, Purpose.SPLIT).permutation(order);
        Map<Integer, List<Integer>> classes =
                Arrays.stream(order).boxed().collect(Collectors.groupingBy(i -> classOfRow.applyAsInt(rows[i])));
        Split[] splits = new Split[rows.length];
        for (List<Integer> members : classes.values()) {
            // However small a class is, it keeps a row to train on.
            long tested = Math.min(Math.round(test * members.size()), members.size() - 1);
            long held = Math.min(tested + Math.round(validation * members.size()), members.size() - 1);
            for (int i = 0; i < members.size(); i++) {
                splits[members.get(i)] = i < tested ? Split.TEST : i < held ? Split.VALIDATION : Split.TRAIN;
            }
        }
        return new Splits(rows, splits);
    }

    int[] rows(Split split) {
        return IntStream.range(0, rows.length)
                .filter(i -> splits[i] == split)
                .map(i -> rows[i])
                .toArray();
    }
}
