package downhill.figure.surface;

import downhill.analysis.CriticalPoint;
import downhill.analysis.CriticalPoints;
import downhill.analysis.Destinations;
import downhill.experiment.Progress;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.surface.Model;
import downhill.surface.Region;
import downhill.surface.Surface;
import downhill.text.Text;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.List;

/** The critical points in view, each with the role by which it is marked and named. */
record Landmarks(List<CriticalPoint> points, List<Role> roles, Destinations destinations, InnerRings rings) {

    /** With more points than this, their names would bury the map. */
    static final int MOST_CAPTIONS = 5;

    private static final int CROWDED = 30;

    /** A minimum is called global if nothing in the view is lower. */
    static Landmarks of(Surface surface, Region shown, Bands bands) {
        List<CriticalPoint> points = surface.isProfile()
                ? CriticalPoints.ofProfile(surface.landscape(), shown, bands.high() - bands.low())
                : CriticalPoints.of(surface.landscape(), shown);
        List<CriticalPoint> minima = points.stream()
                .filter(point -> point.type() == CriticalPoint.Type.MINIMUM)
                .toList();
        double tie = 1e-9 * (bands.high() - bands.low());
        List<Role> roles = points.stream()
                .map(point -> switch (point.type()) {
                    case SADDLE -> surface.isProfile() ? Role.MAXIMUM : Role.SADDLE;
                    case MAXIMUM -> Role.MAXIMUM;
                    case DEGENERATE -> Role.DEGENERATE;
                    case MINIMUM -> {
                        if (surface.model() == Model.LINE) yield Role.LEAST_SQUARES;
                        double ratio = minima.size() == 2
                                ? point.sharpness()
                                        / minima.get(1 - minima.indexOf(point)).sharpness()
                                : 1;
                        if (ratio > 10 || ratio < 0.1) yield ratio > 1 ? Role.SHARP : Role.FLAT;
                        yield point.loss()
                                        <= Math.min(
                                                        bands.low(),
                                                        points.getFirst().loss())
                                                + tie
                                ? Role.GLOBAL
                                : Role.LOCAL;
                    }
                })
                .toList();
        List<CriticalPoint> ringed = surface.isProfile() || points.size() > CROWDED ? List.of() : minima;
        return new Landmarks(
                points,
                roles,
                new Destinations(points, surface, shown),
                InnerRings.of(ringed, surface.landscape(), shown, bands));
    }

    static Landmarks none(Surface surface, Region shown) {
        return new Landmarks(
                List.of(), List.of(), new Destinations(List.of(), surface, shown), new InnerRings(List.of()));
    }

    /** Among several of a kind, a letter tells which one is meant. */
    String name(int index) {
        Role role = roles.get(index);
        return Collections.frequency(roles, role) == 1
                ? role.label()
                : Text.of("terrain.lettered", role.label(), letter(index));
    }

    private static String letter(int index) {
        return index < 26 ? Character.toString('A' + index) : Integer.toString(index + 1);
    }

    void draw(Drawing drawing, Projection projection, List<Progress> runners, Labeller labeller) {
        for (int i = 0; i < points.size(); i++) {
            CriticalPoint point = points.get(i);
            if (point.isCurve()) {
                Path2D dots = new Path2D.Double();
                point.extent().stream()
                        .filter(at -> projection.shows(at, point.loss()))
                        .forEach(at -> dots.append(
                                Box.around(projection.x(at), projection.y(at, point.loss()), 1.6, 1.6)
                                        .shape(),
                                false));
                drawing.fill(dots, drawing.theme().text());
            } else if (projection.shows(point.point(), point.loss())
                    && (points.size() <= CROWDED || point.type() == CriticalPoint.Type.MINIMUM)) {
                double x = projection.x(point.point()), y = projection.y(point.point(), point.loss());
                boolean occupied = runners.stream()
                        .anyMatch(runner -> Math.hypot(
                                        projection.x(runner.now().position()) - x,
                                        projection.y(runner.now().position(), runner.loss()) - y)
                                < 3);
                roles.get(i).mark(drawing, x, y, occupied ? 1.9 : points.size() > CROWDED ? 0.6 : 1);
                labeller.avoid(Box.around(x, y, occupied ? 28 : 16, occupied ? 28 : 16));
            }
        }
    }

    /** A study's tally refers to the minima, so then each is lettered even where there is no room for names. */
    void caption(Projection projection, Labeller labeller, boolean forTally, int room) {
        long minima = points.stream()
                .filter(point -> point.type() == CriticalPoint.Type.MINIMUM)
                .count();
        boolean few = points.size() <= MOST_CAPTIONS;
        for (int i = 0; i < points.size(); i++) {
            CriticalPoint point = points.get(i);
            boolean minimum = point.type() == CriticalPoint.Type.MINIMUM;
            // Where there are several kinds of point, the key names the rest.
            boolean notable = (roles.get(i) == Role.SADDLE && Collections.frequency(roles, Role.SADDLE) == 1)
                    || (points.size() <= 3 && !forTally);
            boolean named = few && (minimum ? forTally || minima <= room : notable && 2 * points.size() <= room);
            if (projection.shows(point.point(), point.loss()) && (named || (forTally && i < 26 && minimum))) {
                labeller.caption(
                        !named ? letter(i) : forTally ? name(i) : roles.get(i).label(),
                        projection.x(point.point()),
                        projection.y(point.point(), point.loss()));
            }
        }
    }
}
