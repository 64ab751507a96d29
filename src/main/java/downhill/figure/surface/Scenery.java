package downhill.figure.surface;

import downhill.analysis.Swarm;
import downhill.experiment.Progress;
import downhill.experiment.Sample;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Moment;
import downhill.figure.Theme;
import downhill.surface.Position;
import downhill.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * All that lies on a map, a terrain or a curve: landmarks, trails, overlays, markers and their names.
 *
 * @param captioned whether the landmarks are named here, which one of two linked views is enough for
 */
record Scenery(Ground ground, Projection projection, boolean captioned) {
    /** In square pixels. */
    private static final double AREA_FOR_A_NAME = 10_000;

    void draw(Drawing drawing, Optional<Swarm> swarm) {
        Theme theme = drawing.theme();
        Moment moment = ground.moment();
        Labeller labeller = new Labeller(drawing, projection.box());
        projection.keepClear(labeller);
        Pointers pointers = new Pointers(ground, projection, drawing, labeller);
        // A study is of one runner, and the others would only be in its way.
        boolean alone = ground.view().get(SurfaceView.STUDY) != SurfaceView.Study.NONE;
        List<Progress> runners = alone ? moment.selected().stream().toList() : moment.selectedLast();
        drawing.clipped(projection.box(), () -> {
            if (ground.batch().isEmpty()) ground.landmarks().rings().draw(drawing, projection);
            pointers.drawUnderTrails();
            for (Progress runner : runners) {
                Route route = route(runner);
                double width = swarm.isPresent() ? 1.5 : runner.runner().lane() == moment.selectedLane() ? 4.5 : 3.5;
                // Hops from wall to wall would bury a curve under thick lines.
                route.draw(
                        drawing,
                        theme.runner(runner.runner().lane()),
                        projection instanceof Section.View ? 0.7 * width : width);
                labeller.avoid(route.seen.path());
            }
        });
        // A mark on the edge is drawn whole.
        Box generous = projection.box().inset(-12);
        drawing.clipped(generous, () -> ground.marks().draw(drawing, projection, runners, labeller));
        swarm.ifPresent(
                runs -> drawing.clipped(projection.box(), () -> SwarmDots.draw(drawing, projection, runs, moment)));

        Position start = ground.surface().start();
        boolean startsInView = projection.region().contains(start);
        double startX = projection.x(start), startY = projection.y(projection.held(start));
        if (startsInView) labeller.avoid(Box.around(startX, startY, 16, 16));
        runners.forEach(runner -> labeller.avoid(Box.around(x(runner), y(runner), 20, 20)));
        drawing.clipped(projection.box(), pointers::drawOverTrails);
        // Names would bury a small view. The runners' come first, and of those the selected one's.
        int room = (int) (projection.box().width() * projection.box().height() / AREA_FOR_A_NAME);
        List<Progress> named =
                runners.size() <= room ? runners : moment.selected().stream().toList();
        int spare = room - named.size() - 1;
        if (captioned) ground.marks().caption(projection, labeller, alone, spare);
        if (startsInView && spare >= 0) labeller.caption(Text.of("figure.start"), startX, startY);
        for (Progress runner : named.stream()
                .sorted(Comparator.comparingInt(each -> each.runner().lane()))
                .toList()) {
            labeller.pill(
                    name(runner),
                    x(runner),
                    y(runner),
                    theme.runnerText(runner.runner().lane()));
        }

        drawing.clipped(
                generous,
                () -> labeller.draw(() -> {
                    if (startsInView) {
                        drawing.fill(Marker.circle(startX, startY, 7.5), theme.stage());
                        drawing.fill(Marker.circle(startX, startY, 5.5), theme.text());
                    }
                    runners.forEach(runner ->
                            Marker.draw(drawing, runner.runner().lane(), x(runner), y(runner), Marker.RADIUS));
                }));
    }

    private Route route(Progress runner) {
        Sample first = runner.past().isEmpty() ? runner.now() : runner.past().getFirst();
        Route route = new Route(projection, first.position(), first.train().loss());
        for (Sample sample : runner.past())
            route.to(sample.position(), sample.train().loss(), false);
        route.to(runner.now().position(), runner.loss(), true);
        return route;
    }

    private String name(Progress runner) {
        String name = runner.runner().name();
        if (runner.diverged()) return Text.of("figure.diverged", name);
        return projection.region().contains(runner.now().position()) ? name : Text.of("figure.outOfView", name);
    }

    /** A marker that is out of view waits at the edge. */
    private double x(Progress runner) {
        return projection.x(projection.held(runner.now().position()));
    }

    private double y(Progress runner) {
        Position at = runner.now().position();
        return projection.region().contains(at) ? projection.y(at, runner.loss()) : projection.y(projection.held(at));
    }
}
