package downhill.data;

import downhill.autograd.Plan;
import downhill.autograd.Tensor;
import downhill.formula.Formula;
import downhill.optimizer.Split;
import downhill.random.Draws;
import downhill.random.Purpose;
import downhill.setting.Settings;
import downhill.text.InputException;
import downhill.text.Numbers;
import java.util.List;

/** A formula in x, or in x and y, as the truth behind made-up measurements. */
public record Curve(Formula formula) {
    private static final int POINTS_AT_ONCE = 1024;

    /** Where along x the points lie. */
    public enum Sampling {
        RANDOM,
        /** Evenly spaced from end to end. */
        EVEN,
        /** One at random in each of as many equal cells. */
        CELLS
    }

    public int inputs() {
        return formula.fold(_ -> false, "y"::equals, (_, parts) -> parts.contains(true)) ? 2 : 1;
    }

    /** The formula's value for each row of inputs. */
    public double[] at(double[] rows) {
        int width = inputs();
        List<Tensor> variables = List.of(Tensor.zeros(1, POINTS_AT_ONCE), Tensor.zeros(1, POINTS_AT_ONCE));
        // Adding zeros gives even a constant formula a value for each point.
        Tensor result =
                formula.graph(name -> variables.get(name.equals("x") ? 0 : 1)).plus(Tensor.zeros(1, POINTS_AT_ONCE));
        Plan plan = Plan.of(result);
        double[] values = new double[rows.length / width];
        for (int from = 0; from < values.length; from += POINTS_AT_ONCE) {
            int count = Math.min(POINTS_AT_ONCE, values.length - from);
            for (int i = 0; i < count * width; i++)
                variables.get(i % width).values()[i / width] = rows[from * width + i];
            plan.replay();
            System.arraycopy(result.values(), 0, values, from, count);
        }
        return values;
    }

    /** Points whose targets so far hold only their noise, since a test point may yet be moved. */
    Examples draw(Settings settings, int seed, Split part, int rows) {
        int width = inputs();
        Examples points = Examples.blank(width, rows);
        Draws draws = new Draws(seed, Purpose.DATA);
        Sampling asked = settings.get(DataSource.SAMPLING);
        // Even points that are held out would fall on the ones that are trained on.
        Sampling sampling = asked == Sampling.EVEN && part != Split.TRAIN ? Sampling.CELLS : asked;
        for (int row = 0; row < rows; row++) {
            double chance = draws.at(Splits.stream(part, row)).uniform();
            double share = switch (sampling) {
                case RANDOM -> chance;
                case EVEN -> rows == 1 ? 0.5 : row / (rows - 1.0);
                case CELLS -> (row + chance) / rows;
            };
            points.inputs()[row * width] = settings.get(DataSource.X).at(share);
            points.targets()[row] = settings.get(DataSource.NOISE) * draws.normal();
            if (width == 2)
                points.inputs()[row * width + 1] = settings.get(DataSource.Y).at(draws.uniform());
        }
        return points;
    }

    /** Adds the formula's values to the noise. */
    void answer(Examples points) {
        double[] values = at(points.inputs());
        for (int row = 0; row < values.length; row++) {
            if (!(Math.abs(values[row]) <= Notation.LARGEST)) {
                throw new InputException("data.notFinite", Numbers.brief(points.input(row, 0)));
            }
            points.targets()[row] += values[row];
        }
    }
}
