package downhill.figure.surface;

import downhill.analysis.Background;
import downhill.analysis.BasinMap;
import downhill.analysis.CriticalPoint;
import downhill.analysis.Destinations;
import downhill.analysis.Swarm;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.figure.Memory;
import downhill.figure.Theme;
import downhill.figure.surface.SurfaceView.Study;
import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets the swarm or the basin map of the selected runner going, and counts up where its runs end. */
final class Studies {
    private final Ground ground;
    private final Optional<Background.Result<Swarm>> swarm;
    private final Optional<Background.Result<BasinMap>> basins;
    private final Memory memory;

    Studies(Ground ground, Memory memory) {
        this.ground = ground;
        this.memory = memory;
        SurfaceView view = ground.view();
        String name = " of " + ground.surface().get(Surface.NAME);
        // The test shift changes no run, so moving its slider should not start the work again.
        Surface surface = ground.surface().with(Surface.SHIFT, 0.0);
        Experiment bare = ground.moment().experiment().withRunners(List.of()).withProblem(surface);
        int runs = view.get(SurfaceView.RUNS);
        boolean scattered = view.get(SurfaceView.SCATTERED);
        swarm = studied(Study.SWARM)
                .flatMap(runner -> memory.gradually(
                        "swarm" + name,
                        List.of(bare, runner, runs, scattered),
                        publish -> publish.accept(Swarm.of(bare, runner, runs, scattered, publish))));
        Experiment startless = bare.withProblem(surface.with(Surface.START, new Position(0, 0)));
        basins = studied(Study.BASINS)
                .flatMap(runner -> memory.gradually(
                        "basins" + name,
                        List.of(startless, runner, ground.shown()),
                        publish -> publish.accept(BasinMap.of(startless, runner, ground.shown(), publish))));
    }

    private Optional<Runner> studied(Study study) {
        return ground.moment()
                .selected()
                .map(progress -> progress.runner().recipe())
                .filter(_ -> ground.view().get(SurfaceView.STUDY) == study);
    }

    Optional<Swarm> swarm() {
        return swarm.map(Background.Result::value);
    }

    Optional<BasinMap> basins() {
        return basins.map(Background.Result::value);
    }

    Optional<Tally> tally(int step, Theme theme) {
        return ground.moment()
                .selected()
                .map(Progress::runner)
                .flatMap(runner -> swarm.map(result -> ofSwarm(result, step, runner, theme))
                        .or(() -> basins.map(result -> ofBasins(result, runner, theme))));
    }

    private Tally ofSwarm(Background.Result<Swarm> result, int wanted, Runner runner, Theme theme) {
        Swarm runs = result.value();
        int step = runs.recorded(wanted);
        Destinations destinations = ground.landmarks().destinations();
        List<Swarm.Share> found = memory.remember(
                List.of(runs, step, destinations, ground.surface()),
                () -> runs.tally(step, destinations, ground.surface()));
        List<Tally.Row> rows = Stream.concat(found.stream(), unreached(found))
                .sorted(Comparator.comparingInt(
                        share -> share.destination() < 0 ? Integer.MAX_VALUE : share.destination()))
                .map(share -> new Tally.Row(
                        name(share.destination()), share.runs(), theme.runner(runner.lane()), share.testLoss()))
                .toList();
        return new Tally(
                Text.of("terrain.swarm.title", Numbers.count(runs.size())),
                runner.name(),
                Text.of("terrain.swarm.note", Numbers.count(step)),
                rows,
                false,
                done(result, (double) runs.recorded(Integer.MAX_VALUE) / Math.max(1, runs.steps())));
    }

    /** Where there are few, each place keeps its row, so that rows hold still and it shows that a saddle keeps nobody. */
    private Stream<Swarm.Share> unreached(List<Swarm.Share> found) {
        List<CriticalPoint> points = ground.landmarks().points();
        boolean scattered = ground.view().get(SurfaceView.SCATTERED);
        return IntStream.range(0, points.size() <= Landmarks.MOST_CAPTIONS ? points.size() : 0)
                .filter(place -> points.get(place).type() == CriticalPoint.Type.MINIMUM
                        || (scattered && ground.landmarks().roles().get(place) == Role.SADDLE))
                .filter(place -> found.stream().noneMatch(share -> share.destination() == place))
                .mapToObj(place -> new Swarm.Share(place, 0, Double.NaN));
    }

    private Tally ofBasins(Background.Result<BasinMap> result, Runner runner, Theme theme) {
        BasinMap map = result.value();
        Destinations destinations = ground.landmarks().destinations();
        List<Tally.Row> rows = memory.remember(
                List.of(map.ends().cells(), destinations, theme),
                () -> map.ends().cells().stream()
                        .collect(Collectors.groupingBy(destinations::of, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                        .map(share -> new Tally.Row(
                                name(share.getKey()),
                                share.getValue().intValue(),
                                new Color(BasinColours.of(share.getKey(), theme)),
                                Double.NaN))
                        .toList());
        return new Tally(
                Text.of("terrain.basins.title"),
                runner.name(),
                Text.of(
                        "terrain.basins.note",
                        Numbers.count(ground.moment().experiment().steps())),
                rows,
                true,
                done(result, map.ends().done()));
    }

    /** A result that answers an earlier question tells nothing of how far the new work has come. */
    static double done(Background.Result<?> result, double share) {
        return result.finished() ? 1 : result.current() ? Math.min(0.99, share) : 0;
    }

    private String name(int destination) {
        return switch (destination) {
            case Destinations.ELSEWHERE -> Text.of("terrain.elsewhere");
            case Destinations.OUT_OF_VIEW -> Text.of("terrain.outOfView");
            case Destinations.DIVERGED -> Text.of("terrain.diverged");
            default -> ground.landmarks().name(destination);
        };
    }
}
