package downhill.figure.surface;

import downhill.experiment.Runner;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Plot;
import downhill.figure.Theme;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Relief;
import downhill.text.Text;
import java.util.List;
import java.util.stream.Stream;

/**
 * Any relief as a terrain, a map or both, with runners' tracks laid over the ground.
 *
 * @param view the mode and the camera, under {@link SurfaceView}'s keys
 * @param tracks in drawing order; the last is the selected one
 * @param draft whether the camera is moving
 */
public record ReliefStage(
        Relief relief, Region region, List<String> axes, Settings view, List<Track> tracks, boolean draft)
        implements Figure {
    /** Where a runner has been, from its start to where it is now, and where it will go. */
    public record Track(Runner runner, List<Position> past, List<Position> ahead) {
        Position head() {
            return past.getLast();
        }
    }

    private static final double KEY = 44;

    /** The chosen mode or, if none was chosen, the most that fits this width. */
    public static SurfaceView.Mode mode(Settings view, double width) {
        return view.get(
                SurfaceView.MODE.defaultingTo(width < SurfaceView.WIDE ? SurfaceView.Mode.MAP : SurfaceView.Mode.BOTH));
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        SurfaceView.Mode mode = mode(view, bounds.width());
        Bands bands = drawing.memory().remember(List.of(Bands.class, relief), () -> Bands.of(relief, region));
        Box room = bounds.inset(0, 0, KEY, 0);
        double split = Math.rint(
                room.width() * (mode == SurfaceView.Mode.BOTH ? 0.55 : mode == SurfaceView.Mode.TERRAIN ? 1 : 0));
        if (split > 0) {
            Heightfield field = drawing.memory()
                    .remember(List.of(Heightfield.class, relief), () -> new Heightfield(relief, relief, region, bands));
            Box box =
                    new Box(room.x(), room.y(), split, mode == SurfaceView.Mode.BOTH ? bounds.height() : room.height());
            drawTracks(drawing, Terrain.draw(drawing, box, field, region, bands, view, axes, draft));
        }
        Box key = new Box(
                bounds.right() - Math.min(410, bounds.width() - 16),
                room.bottom() + 8,
                Math.min(380, bounds.width() - 46),
                32);
        if (mode != SurfaceView.Mode.TERRAIN) {
            Box map = toScale(room.inset(24, 44, 28, split + 48));
            drawTracks(drawing, drawMap(drawing, new Plot(map, region), bands));
            key = new Box(map.x(), map.bottom() + 36, map.width(), 32);
        }
        Box bar = key;
        drawing.layer(bands, bar.inset(-4, -16, 0, -4), layer -> new ColourBar(bands).draw(layer, bar));
    }

    /** The largest box in which both axes have one scale. */
    private Box toScale(Box room) {
        double shape = region.x().length() / region.y().length();
        double width = Math.floor(Math.max(1, Math.min(room.width(), room.height() * shape)));
        double height = Math.ceil(width / shape);
        return new Box(Math.floor(room.centerX() - width / 2), Math.floor(room.centerY() - height / 2), width, height);
    }

    private Projection drawMap(Drawing drawing, Plot plot, Bands bands) {
        Box box = plot.box();
        drawing.layer(List.of(relief, plot, axes), box.inset(-24, -44, -28, -48), layer -> {
            layer.image(Contours.paint(relief, plot, bands, layer).withRoundCorners(6 * layer.density()), box);
            layer.stroke(box.inset(0.5).rounded(6), layer.theme().border(), 1);
            ContourMap.drawAxes(layer, plot, axes.get(0), axes.get(1));
        });
        return new ContourMap(plot);
    }

    private void drawTracks(Drawing drawing, Projection projection) {
        if (tracks.isEmpty()) return;
        Theme theme = drawing.theme();
        Labeller labeller = new Labeller(drawing, projection.box());
        drawing.clipped(projection.box(), () -> {
            for (Track track : tracks) {
                drawing.stroke(
                        route(projection, track.ahead).seen.path(),
                        Theme.faded(theme.runner(track.runner.lane()), 0.55),
                        1.5);
            }
            for (int i = 0; i < tracks.size(); i++) {
                Route route = route(projection, tracks.get(i).past);
                route.draw(drawing, theme.runner(tracks.get(i).runner.lane()), i == tracks.size() - 1 ? 4.5 : 3.5);
                labeller.avoid(route.seen.path());
            }
        });
        Position start = place(projection, tracks.get(0).past.get(0));
        List<Position> heads =
                tracks.stream().map(track -> place(projection, track.head())).toList();
        Stream.concat(Stream.of(start), heads.stream())
                .forEach(at -> labeller.avoid(Box.around(at.x(), at.y(), 20, 20)));
        labeller.caption(Text.of("figure.start"), start.x(), start.y());
        for (int i = 0; i < tracks.size(); i++) {
            Runner runner = tracks.get(i).runner;
            labeller.pill(runner.name(), heads.get(i).x(), heads.get(i).y(), theme.runnerText(runner.lane()));
        }
        labeller.draw(() -> {
            drawing.fill(Marker.circle(start.x(), start.y(), 7.5), theme.stage());
            drawing.fill(Marker.circle(start.x(), start.y(), 5.5), theme.text());
            for (int i = 0; i < tracks.size(); i++) {
                Marker.draw(
                        drawing,
                        tracks.get(i).runner.lane(),
                        heads.get(i).x(),
                        heads.get(i).y(),
                        Marker.RADIUS);
            }
        });
    }

    /** Where a point of the ground is on the drawing. One that is out of view waits at the edge. */
    private static Position place(Projection projection, Position point) {
        Position held = projection.held(point);
        return new Position(projection.x(held), projection.y(held));
    }

    private static Route route(Projection projection, List<Position> points) {
        Route route = new Route(projection, points.get(0), projection.ground(projection.held(points.get(0))));
        for (int i = 1; i < points.size(); i++) {
            route.to(points.get(i), projection.ground(projection.held(points.get(i))), i == points.size() - 1);
        }
        return route;
    }
}
