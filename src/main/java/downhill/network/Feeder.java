package downhill.network;

import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Scaling;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Settings;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Hands rows to a {@link Pass}, with their features and, while training, with augmentation and dropout. A step's random
 * numbers are drawn row by row, so they do not depend on how its batch is cut into parts.
 */
final class Feeder {
    private final Features.Term[] terms;
    private final boolean asTheyAre;
    private final double firstClass;
    private final List<Scaling> scalings;
    private final double jitter;
    private final boolean mirror;
    private final double dropout;
    private final Draws variations;
    private final Draws drops;
    private final double[] row;
    private final Examples prepared;
    private final int[] inOrder = IntStream.range(0, Pass.MOST_ROWS).toArray();

    Feeder(Mlp mlp, Dataset data, Settings network, int seed) {
        terms = mlp.features().terms().toArray(Features.Term[]::new);
        firstClass = mlp.numberedClasses() > 0 ? 1 : 0;
        asTheyAre = mlp.features().isPlain() && firstClass == 0;
        scalings = data.inputs();
        jitter = network.get(Regularisation.JITTER);
        mirror = network.get(Regularisation.MIRROR);
        dropout = network.get(Regularisation.DROPOUT);
        variations = new Draws(seed, Purpose.AUGMENTATION);
        drops = new Draws(seed, Purpose.DROPOUT);
        row = new double[scalings.size()];
        prepared = new Examples(terms.length, new double[Pass.MOST_ROWS * terms.length], new double[Pass.MOST_ROWS]);
    }

    boolean dropsOut() {
        return dropout > 0;
    }

    void begin(int step) {
        variations.at(step);
        drops.at(step);
    }

    /** Feeds the examples {@code order[from]} and on, as part of a batch of {@code total}. */
    void feed(Pass pass, Examples examples, int[] order, int from, int total, boolean training) {
        boolean varied = training && (mirror || jitter > 0);
        if (training && dropsOut()) pass.drawMasks(dropout, drops);
        if (asTheyAre && !varied) {
            pass.load(examples, order, from, total);
            return;
        }
        for (int i = 0; i < pass.size(); i++) {
            System.arraycopy(examples.inputs(), order[from + i] * row.length, row, 0, row.length);
            if (varied) vary();
            Features.write(terms, row, prepared.inputs(), i * terms.length, 1);
            prepared.targets()[i] = firstClass + examples.targets()[order[from + i]];
        }
        pass.load(prepared, inOrder, 0, total);
    }

    private void vary() {
        for (int i = 0; i < row.length; i++) {
            // The mirror stands at the data's own 0, where a symmetry would be, and not at its mean.
            Scaling scaling = scalings.get(i);
            if (mirror && variations.uniform() < 0.5) row[i] = scaling.scaled(-scaling.unscaled(row[i]));
            if (jitter > 0) row[i] += jitter * variations.normal();
        }
    }
}
