package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Where one runner ends from each start in a region.
 *
 * @param ends row by row from the lowest y, for a start in the middle of each cell; NaN where the run diverged
 */
public record BasinMap(Region region, int side, List<Position> ends) {
    public static final int FINEST = 200;

    /** Reports coarser maps on the way. Stops if its thread is interrupted. */
    public static BasinMap of(Experiment experiment, Runner runner, Region region, Consumer<BasinMap> report) {
        for (int side : new int[] {12, 32, 72}) report.accept(of(experiment, runner, region, side));
        return of(experiment, runner, region, FINEST);
    }

    public static BasinMap of(Experiment experiment, Runner runner, Region region, int side) {
        Surface surface = (Surface) experiment.problem();
        Position[] ends = new Position[side * side];
        int width = Crowd.fitting(surface, runner);
        Job job = Job.here();
        job.forEach((ends.length + width - 1) / width, c -> {
            List<Position> starts = IntStream.range(c * width, Math.min(ends.length, (c + 1) * width))
                    .mapToObj(cell -> start(region, side, cell))
                    .toList();
            Crowd crowd = new Crowd(surface, runner, starts, experiment.seed(), 0);
            crowd.advanceTo(experiment.steps(), job);
            for (int i = 0; i < starts.size(); i++) ends[c * width + i] = crowd.position(i);
        });
        return new BasinMap(region, side, List.of(ends));
    }

    static Position start(Region region, int side, int cell) {
        int row = cell / side;
        return region.at((cell % side + 0.5) / side, (row + 0.5) / side);
    }
}
