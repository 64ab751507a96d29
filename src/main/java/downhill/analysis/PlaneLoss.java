package downhill.analysis;

import downhill.optimizer.Objective;
import downhill.optimizer.Split;
import downhill.surface.Position;
import downhill.surface.Relief;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The logarithm of the training loss over a plane, measured on every core. A finer grid reuses a coarser one's points. */
final class PlaneLoss implements Relief {
    private final ParameterPlane plane;
    private final List<Objective> objectives;
    private final IntConsumer progress;
    private final Map<Position, Double> known = new ConcurrentHashMap<>();

    /** @param progress is told, on any thread, how many points are known */
    PlaneLoss(ParameterPlane plane, Supplier<Objective> objective, IntConsumer progress) {
        this.plane = plane;
        this.progress = progress;
        objectives = Stream.generate(objective)
                .limit(Math.min(8, Runtime.getRuntime().availableProcessors()))
                .toList();
    }

    @Override
    public double[] heights(double[] x, double[] y) {
        double[] logs = new double[x.length];
        AtomicInteger next = new AtomicInteger();
        Job job = Job.here();
        job.forEach(objectives.size(), part -> {
            for (int i = next.getAndIncrement(); i < logs.length; i = next.getAndIncrement()) {
                job.check();
                logs[i] = at(new Position(x[i], y[i]), objectives.get(part));
            }
        });
        return logs;
    }

    private double at(Position position, Objective objective) {
        Double log = known.get(position);
        if (log == null) {
            log = StrictMath.log(
                    Math.max(objective.score(Split.TRAIN, plane.at(position)).loss(), 1e-12));
            known.put(position, log);
            progress.accept(known.size());
        }
        return log;
    }
}
