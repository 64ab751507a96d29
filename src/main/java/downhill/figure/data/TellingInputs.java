package downhill.figure.data;

import downhill.data.Dataset;
import downhill.data.Examples;
import downhill.data.Scaling;
import downhill.data.Spread;
import downhill.optimizer.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the two inputs whose map says most about the target. */
final class TellingInputs {
    private TellingInputs() {}

    /**
     * The one that says most on its own, and the one that adds most to it, in their own order. Numbers come before
     * categories.
     */
    static List<Integer> of(Dataset data) {
        List<Integer> candidates = data.measured().size() >= 2
                ? data.measured()
                : IntStream.range(0, data.inputs().size()).boxed().toList();
        if (candidates.size() == 2) return candidates;
        Examples rows = data.train().sample(Dataset.SAMPLE);
        double[][] columns = rows.columns(0, rows.rows());
        Arrays.setAll(columns, input -> standardised(columns[input]));
        int first = best(candidates.stream(), input -> sharedVariance(columns[input], rows.targets(), data.outputs()));
        int second = best(
                candidates.stream().filter(input -> input != first),
                input -> sharedVariance(apartFrom(columns[input], columns[first]), rows.targets(), data.outputs()));
        return List.of(Math.min(first, second), Math.max(first, second));
    }

    private static int best(Stream<Integer> inputs, IntToDoubleFunction merit) {
        return inputs.map(input -> Map.entry(input, merit.applyAsDouble(input)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** What a straight line in the other input leaves unexplained. */
    private static double[] apartFrom(double[] input, double[] other) {
        double[] rest = input.clone();
        Vectors.addScaled(rest, -Vectors.dot(input, other) / input.length, other);
        // Of a mere copy, only rounding error is left.
        return Vectors.norm(rest) < 1e-6 ? new double[rest.length] : standardised(rest);
    }

    /** In proportion to the share of an input's variance that lies between the classes, or to its squared correlation. */
    private static double sharedVariance(double[] input, double[] targets, int outputs) {
        if (outputs == 1) return Math.pow(Vectors.dot(input, targets), 2);
        double[] sums = new double[outputs];
        double[] counts = new double[outputs];
        for (int row = 0; row < input.length; row++) {
            sums[(int) targets[row]] += input[row];
            counts[(int) targets[row]]++;
        }
        return IntStream.range(0, outputs)
                .mapToDouble(i -> sums[i] * sums[i] / Math.max(1, counts[i]))
                .reduce(0, Double::sum);
    }

    private static double[] standardised(double[] values) {
        Spread spread = Spread.of(values);
        return Arrays.stream(values)
                .map(new Scaling("", spread.mean(), spread.deviation())::scaled)
                .toArray();
    }
}
