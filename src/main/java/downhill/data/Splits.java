package downhill.data;

import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Settings;
import downhill.text.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows that train, validate and test, in their own units. */
record Splits(Examples train, Examples validation, Examples test) {
    /** Shares out each class alike. Each split keeps file order. */
    static Splits draw(Examples all, boolean byClass, Settings settings, int seed) {
        double validation = settings.get(DataSource.VALIDATION);
        double test = settings.get(DataSource.TEST);
        if (validation + test >= 1) throw new InputException("data.nothingToTrainOn");
        Split[] splits = new Split[all.rows()];
        for (List<Integer> members : shuffledGroups(all, byClass, seed)) {
            // However small a class is, it keeps a row to train on.
            long tested = Math.min(Math.round(test * members.size()), members.size() - 1);
            long held = Math.min(tested + Math.round(validation * members.size()), members.size() - 1);
            for (int i = 0; i < members.size(); i++) {
                splits[members.get(i)] = i < tested ? Split.TEST : i < held ? Split.VALIDATION : Split.TRAIN;
            }
        }
        return of(split -> all.pick(IntStream.range(0, splits.length).filter(row -> splits[row] == split)));
    }

    static Splits of(Function<Split, Examples> part) {
        return new Splits(part.apply(Split.TRAIN), part.apply(Split.VALIDATION), part.apply(Split.TEST));
    }

    /** Each made-up point has random numbers of its own, so that the size of one split changes no other. */
    static long stream(Split split, int row) {
        return row
                + switch (split) {
                    case TRAIN -> 0;
                    case VALIDATION -> 1L << 32;
                    case TEST -> 2L << 32;
                };
    }

    private static Collection<List<Integer>> shuffledGroups(Examples rows, boolean byClass, int seed) {
        int[] order = new int[rows.rows()];
        new Draws(seed, Purpose.SPLIT).permutation(order);
        return Arrays.stream(order)
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> byClass ? (int) rows.targets()[row] : 0, TreeMap::new, Collectors.toList()))
                .values();
    }

    /**
     * Deals the training and validation rows to the folds in turn, and validates on one of them, counted from 1. They
     * are dealt class by class, or along a curve's x, so that every fold is a fair sample.
     */
    Splits folded(int fold, int folds, boolean byClass, int seed) {
        Examples pool = train.and(validation);
        if (folds > pool.rows()) throw new InputException("data.manyFolds", folds, pool.rows());
        if (fold > folds) throw new InputException("data.noSuchFold", fold, folds);
        List<Integer> order = new ArrayList<>();
        shuffledGroups(pool, byClass, seed).forEach(order::addAll);
        if (!byClass && pool.width() == 1) order.sort(Comparator.comparingDouble(row -> pool.input(row, 0)));
        BitSet held = new BitSet();
        for (int i = fold - 1; i < order.size(); i += folds) held.set(order.get(i));
        return new Splits(
                pool.pick(IntStream.range(0, pool.rows()).filter(row -> !held.get(row))),
                pool.pick(held.stream()),
                test);
    }

    List<Examples> parts() {
        return List.of(train, validation, test);
    }
}
