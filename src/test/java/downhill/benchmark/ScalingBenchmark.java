package downhill.benchmark;

import downhill.experiment.Experiment;
import downhill.experiment.Experiments;
import downhill.experiment.Race;
import downhill.experiment.Runner;
import downhill.experiment.Snapshot;
import downhill.optimizer.Optimizers;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The time and the memory that a race takes at ten times the usual steps, rows, width and runners. */
public final class ScalingBenchmark {
    private record Cost(double millis, double megabytes) {}

    private ScalingBenchmark() {}

    public static void main(String[] arguments) {
        Experiment usual = spirals(1000, 572, 16, 5);
        for (int warmUp = 0; warmUp < 30; warmUp++) Snapshot.of(usual, 0);
        Cost base = costOf(usual);
        print("usual", base, base);
        print("10 × steps", costOf(spirals(10_000, 572, 16, 5)), base);
        print("10 × rows", costOf(spirals(1000, 5720, 16, 5)), base);
        print("10 × width", costOf(spirals(1000, 572, 160, 5)), base);
        print("10 × runners", costOf(spirals(1000, 572, 16, 50)), base);
    }

    private static Experiment spirals(int steps, int rows, int width, int runners) {
        Experiment race = Experiments.parse(
                "{'steps': %s, 'data': {'name': 'spirals', 'size': %s}, 'network': {'hidden': %s}, 'runners': []}"
                        .formatted(steps, rows, List.of(width, width)));
        for (int i = 0; i < runners; i++) race = race.adding(Runner.of(Optimizers.FIVE.get(i % 5)));
        return race;
    }

    /** The best of three, with all that the window would keep for rewinding. */
    private static Cost costOf(Experiment experiment) {
        List<Cost> tries = Stream.generate(() -> once(experiment)).limit(3).toList();
        return Collections.min(tries, Comparator.comparingDouble(Cost::millis));
    }

    private static Cost once(Experiment experiment) {
        long before = heapInUse();
        long began = System.nanoTime();
        Race race = new Race(experiment);
        try {
            while (!race.record(experiment.steps())) Thread.onSpinWait();
            return new Cost((double) (System.nanoTime() - began) / 1e6, (double) (heapInUse() - before) / 1e6);
        } finally {
            Reference.reachabilityFence(race);
        }
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static void print(String name, Cost cost, Cost base) {
        System.out.printf(
                Locale.ROOT,
                "%-13s %6.0f ms (× %4.1f) %6.1f MB (× %4.1f)%n",
                name,
                cost.millis,
                cost.millis / base.millis,
                cost.megabytes,
                cost.megabytes / base.megabytes);
    }
}
