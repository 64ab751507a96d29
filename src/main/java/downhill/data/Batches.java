package downhill.data;

import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Kind;
import downhill.setting.Setting;
import downhill.setting.Whole;
import java.util.stream.IntStream;

/** Which rows each step learns from. An epoch visits every row once, so its last batch may be short. */
public final class Batches {
    /** The batch size that takes every row. */
    public static final int FULL = Integer.MAX_VALUE;

    private static final Whole COUNT = new Whole(1, 1_000_000_000);

    public static final Setting<Integer> SIZE = new Setting<>(
            "runner.batch",
            new Kind<>() {
                @Override
                public Integer read(Object json) {
                    if (json instanceof Number) return COUNT.read(json);
                    if (json instanceof String text && text.equalsIgnoreCase("full")) return FULL;
                    throw Kind.expected(json, "data.batchSize");
                }

                @Override
                public Object write(Integer size) {
                    return size == FULL ? "full" : size;
                }
            },
            FULL);

    private final int size;
    private final int[] order;
    private final boolean shuffle;
    private final Draws draws;
    private int epoch = -1;

    public Batches(int seed, int rows, int size, boolean shuffle) {
        this.size = Math.min(size, rows);
        this.shuffle = shuffle && size < rows;
        order = IntStream.range(0, rows).toArray();
        draws = new Draws(seed, Purpose.BATCHES);
    }

    public int perEpoch() {
        return Math.ceilDiv(order.length, size);
    }

    /** The order of the rows in this step's epoch, until the next call. The batch runs from {@link #from} to {@link #to}. */
    public int[] order(int step) {
        if (shuffle && epoch != step / perEpoch()) {
            epoch = step / perEpoch();
            draws.at(epoch).permutation(order);
        }
        return order;
    }

    public int from(int step) {
        return step % perEpoch() * size;
    }

    public int to(int step) {
        return Math.min(from(step) + size, order.length);
    }
}
