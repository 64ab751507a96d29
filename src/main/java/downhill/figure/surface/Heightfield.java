package downhill.figure.surface;

import downhill.setting.Span;
import downhill.surface.Region;
import downhill.surface.Relief;

/** A surface's heights on a grid, from 0 at the lowest to 1 at the highest, with their slopes. */
final class Heightfield {
    static final int CELLS = 224;

    /** The height of the terrain's base, to which undefined ground falls. */
    static final double BASE = -0.14;

    private static final int NODES = CELLS + 1;

    final Span losses;

    /** For each node its height, and the slopes along the two sides of the region. */
    private final float[] nodes = new float[3 * NODES * NODES];

    /** Whatever is beyond the bands is cut off, as on the map. */
    Heightfield(Relief relief, Relief usual, Region region, Bands bands) {
        double[] heights = usual.sample(region, 49, 49).sorted();
        double top = heights.length == 0 ? bands.high() : Math.min(bands.high(), heights[heights.length - 1]);
        losses = new Span(bands.low(), top > bands.low() ? top : bands.high());
        double[] values = relief.sample(region, NODES, NODES).values();
        for (int i = 0; i < values.length; i++)
            nodes[3 * i] = (float) (Double.isFinite(values[i]) ? height(values[i]) : BASE);
        for (int i = 0; i < values.length; i++) {
            nodes[3 * i + 1] = slope(i, i % NODES, 1);
            nodes[3 * i + 2] = slope(i, i / NODES, NODES);
        }
    }

    private float slope(int node, int place, int gap) {
        int back = Math.min(1, place), ahead = Math.min(1, CELLS - place);
        return (nodes[3 * (node + ahead * gap)] - nodes[3 * (node - back * gap)]) * CELLS / (back + ahead);
    }

    double height(double loss) {
        return Math.clamp(losses.share(loss), BASE / 2, 1.05);
    }

    /** The height (channel 0) or a slope (1 and 2) at shares u and v of the region. */
    double at(double u, double v, int channel) {
        double across = u * CELLS, up = v * CELLS;
        int column = Math.clamp((int) across, 0, CELLS - 1), row = Math.clamp((int) up, 0, CELLS - 1);
        int i = 3 * (row * NODES + column) + channel;
        double low = nodes[i] + (across - column) * (nodes[i + 3] - nodes[i]);
        double high = nodes[i + 3 * NODES] + (across - column) * (nodes[i + 3 * NODES + 3] - nodes[i + 3 * NODES]);
        return low + (up - row) * (high - low);
    }
}
