package downhill.figure.data;

import downhill.data.DataSource;
import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Scaling;
import downhill.data.Spread;
import downhill.data.Task;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.setting.Settings;
import downhill.setting.Span;
import downhill.surface.Position;
import downhill.surface.Region;
import java.util.Arrays;
import java.util.List;

/**
 * The slice of a network's inputs that a picture shows: one or two of them, with the rest at their training means.
 *
 * @param up −1 where there is only one input, and the upright axis is the network's answer
 * @param region in the table's own units
 * @param means of every input over the training rows, in scaled units
 */
public record InputPlane(Dataset data, int across, int up, Region region, List<Double> means) {
    /** The slice that the view asks for, worked out once for as long as it stays the same. */
    public static InputPlane of(Moment moment, Memory memory) {
        List<Object> key = List.of(
                InputPlane.class,
                DataView.data(moment),
                moment.view().get(DataView.ACROSS),
                moment.view().get(DataView.UP));
        return memory.remember(
                key, () -> of(DataView.source(moment), moment.experiment().seed(), moment.view()));
    }

    public static InputPlane of(DataSource source, int seed, Settings view) {
        Dataset data = source.dataset(seed);
        Examples train = data.train();
        List<Double> means =
                train.spreads().stream().limit(train.width()).map(Spread::mean).toList();
        if (train.width() == 1) {
            Span answers = data.task() == Task.REGRESSION ? data.targetExtent() : new Span(-0.1, 1.1);
            return new InputPlane(data, 0, -1, new Region(data.extents().get(0), answers), means);
        }
        List<String> names = data.inputs().stream().map(Scaling::name).toList();
        List<Integer> telling = TellingInputs.of(data);
        int across = names.indexOf(view.get(DataView.ACROSS));
        int up = names.indexOf(view.get(DataView.UP));
        if (across < 0) across = telling.get(telling.get(0) == up ? 1 : 0);
        if (up < 0 || up == across) up = telling.get(telling.get(1) == across ? 0 : 1);
        return new InputPlane(
                data,
                across,
                up,
                new Region(data.extents().get(across), data.extents().get(up)),
                means);
    }

    public boolean isLine() {
        return up < 0;
    }

    /** Evenly spaced points, edges included, row by row from the lowest, as scaled {@code [input][point]}. */
    public double[][] grid(int columns, int rows) {
        return grid(columns, rows, data.inputs());
    }

    /** The same points for a network that scales its inputs otherwise. */
    double[][] grid(int columns, int rows, List<Scaling> scalings) {
        double[][] points = new double[means.size()][columns * rows];
        for (int input = 0; input < points.length; input++) {
            Arrays.fill(
                    points[input],
                    scalings.get(input).scaled(data.inputs().get(input).unscaled(means.get(input))));
        }
        for (int i = 0; i < columns * rows; i++) {
            int row = i / columns;
            points[across][i] = scalings.get(across).scaled(region.x().at(i % columns / (columns - 1.0)));
            if (!isLine()) points[up][i] = scalings.get(up).scaled(region.y().at(row / Math.max(1, rows - 1.0)));
        }
        return points;
    }

    /** Where a row lies, in the table's own units. On a line of classes, the last is at the top. */
    Position position(Examples rows, int row) {
        double x = data.inputs().get(across).unscaled(rows.input(row, across));
        if (!isLine()) return new Position(x, data.inputs().get(up).unscaled(rows.input(row, up)));
        double target = rows.targets()[row];
        return new Position(
                x,
                data.task() == Task.REGRESSION
                        ? data.target().unscaled(target)
                        : target / (data.classes().size() - 1));
    }
}
