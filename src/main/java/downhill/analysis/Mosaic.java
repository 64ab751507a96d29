package downhill.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A grid of slow results that fills in from coarse to fine. Until its own turn comes, a cell shows the nearest result
 * of a coarser grid.
 *
 * @param cells row by row; none until the coarsest grid is known
 * @param done the share of the cells that have their own result
 */
public record Mosaic<T>(int columns, int rows, List<T> cells, double done) {
    /** About this many cells lie along the longer side of the coarsest grid. */
    private static final int COARSEST = 6;

    /** Works out some cells, given by their numbers. */
    interface Batch<T> {
        List<T> of(int[] cells, Job job);
    }

    static <T> Mosaic<T> blank(int columns, int rows) {
        return new Mosaic<>(columns, rows, List.of(), 0);
    }

    /** Works out every cell, {@code atOnce} at a time, and reports how it stands now and then. */
    Mosaic<T> filled(int atOnce, Batch<T> batch, Consumer<Mosaic<T>> report) {
        int[] order = IntStream.iterate(widestStride(), stride -> stride > 0, stride -> stride / 2)
                .flatMap(stride -> IntStream.range(0, columns * rows).filter(cell -> strideOf(cell) == stride))
                .toArray();
        AtomicReferenceArray<T> known = new AtomicReferenceArray<>(order.length);
        AtomicInteger count = new AtomicInteger();
        Job job = Job.reporting(() -> report.accept(showing(known, count.get())));
        job.forEach(Math.ceilDiv(order.length, atOnce), part -> {
            int[] some = Arrays.copyOfRange(order, part * atOnce, Math.min(order.length, (part + 1) * atOnce));
            List<T> results = batch.of(some, job);
            for (int i = 0; i < some.length; i++) known.set(some[i], results.get(i));
            count.addAndGet(some.length);
        });
        return showing(known, order.length);
    }

    public T at(int column, int row) {
        return cells.get(row * columns + column);
    }

    private int widestStride() {
        return Integer.highestOneBit(Math.max(1, Math.max(columns, rows) / COARSEST));
    }

    /** The stride of the coarsest grid that has this cell. */
    private int strideOf(int cell) {
        return Integer.lowestOneBit(cell % columns | cell / columns | widestStride());
    }

    private Mosaic<T> showing(AtomicReferenceArray<T> known, int count) {
        double share = (double) count / known.length();
        List<T> shown = new ArrayList<>(known.length());
        for (int cell = 0; cell < known.length(); cell++) {
            T nearest = known.get(cell);
            for (int stride = 2; nearest == null && stride <= widestStride(); stride *= 2) {
                nearest = known.get(
                        snapped(cell / columns, stride, rows) * columns + snapped(cell % columns, stride, columns));
            }
            if (nearest == null) return new Mosaic<>(columns, rows, List.of(), share);
            shown.add(nearest);
        }
        return new Mosaic<>(columns, rows, Collections.unmodifiableList(shown), share);
    }

    private static int snapped(int place, int stride, int length) {
        return Math.min(place + stride / 2, length - 1) / stride * stride;
    }
}
