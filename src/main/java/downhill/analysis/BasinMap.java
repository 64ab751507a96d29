package downhill.analysis;

import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Where one runner ends from each start in a region.
 *
 * @param ends from the lowest y, for a start in the middle of each cell; NaN where the run diverged
 */
public record BasinMap(Region region, Mosaic<Position> ends) {
    private static final int SIDE = 200;

    /** Reports coarser maps on the way. Stops if its thread is interrupted. */
    public static BasinMap of(Experiment experiment, Runner runner, Region region, Consumer<BasinMap> report) {
        Surface surface = (Surface) experiment.problem();
        Mosaic.Batch<Position> race = (cells, job) -> {
            List<Position> starts =
                    Arrays.stream(cells).mapToObj(cell -> start(region, cell)).toList();
            Crowd crowd = new Crowd(surface, runner, starts, experiment.seed(), 0);
            crowd.advanceTo(experiment.steps(), job);
            return IntStream.range(0, cells.length).mapToObj(crowd::position).toList();
        };
        return new BasinMap(
                region,
                Mosaic.<Position>blank(SIDE, SIDE)
                        .filled(
                                Crowd.fitting(surface, runner),
                                race,
                                ends -> report.accept(new BasinMap(region, ends))));
    }

    private static Position start(Region region, int cell) {
        int row = cell / SIDE;
        return region.at((cell % SIDE + 0.5) / SIDE, (row + 0.5) / SIDE);
    }
}
