package downhill.figure.surface;

import downhill.analysis.CriticalPoint;
import downhill.analysis.CriticalPoints;
import downhill.analysis.Destinations;
import downhill.experiment.Progress;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Labeller;
import downhill.figure.Marker;
import downhill.figure.Type;
import downhill.setting.Choice;
import downhill.surface.Model;
import downhill.surface.Region;
import downhill.surface.Surface;
import downhill.text.Text;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** The critical points in view, each with the role by which it is marked and named. */
record Landmarks(List<CriticalPoint> points, List<Role> roles, Destinations destinations, InnerRings rings) {
    enum Role {
        GLOBAL,
        LEAST_SQUARES,
        SHARP,
        FLAT,
        LOCAL,
        SADDLE,
        MAXIMUM,
        DEGENERATE;

        String label() {
            return Text.of("terrain.role." + Choice.keyOf(this));
        }

        double keyWidth() {
            return 44 + Type.BODY.width(label());
        }
    }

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
                                        <= Math.min(bands.low(), points.get(0).loss()) + tie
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
                mark(drawing, roles.get(i), x, y, occupied ? 1.9 : points.size() > CROWDED ? 0.6 : 1);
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

    double keyWidth() {
        return roles.stream().distinct().mapToDouble(Role::keyWidth).sum();
    }

    /** In a row. Where that is short of room the minima give way, since they are the first to be named on the map. */
    void drawKey(Drawing drawing, Box box) {
        TreeSet<Role> listed = new TreeSet<>(roles);
        while (listed.stream().mapToDouble(Role::keyWidth).sum() > box.width() + 0.5) listed.pollFirst();
        double x = box.x();
        for (Role role : listed) {
            drawKeyEntry(drawing, role, x, box.centerY());
            x += role.keyWidth();
        }
    }

    /** Up from the bottom left corner, if the terrain leaves that free. */
    void drawKeyAsColumn(Drawing drawing, Box box) {
        if (box.width() < 1.35 * box.height() || box.width() < 560) return;
        double y = box.bottom() + 12;
        for (Role role : new TreeSet<>(roles).descendingSet()) {
            y -= 24;
            drawKeyEntry(drawing, role, box.x(), y);
        }
    }

    private static void drawKeyEntry(Drawing drawing, Role role, double x, double y) {
        mark(drawing, role, x + 8, y, 1);
        drawing.text(role.label(), x + 24, y, Type.BODY, drawing.theme().text(), Align.LEFT);
    }

    private static void mark(Drawing drawing, Role role, double x, double y, double size) {
        Path2D shape = new Path2D.Double();
        double r = 5.5 * size;
        switch (role) {
            case GLOBAL, LEAST_SQUARES -> {
                shape.append(Marker.circle(x, y, 7.5 * size + 0.5), false);
                shape.append(Marker.circle(x, y, 7.5 * size - 3), false);
            }
            case LOCAL, SHARP, FLAT -> shape.append(Marker.circle(x, y, size > 1 ? 13 : r), false);
            case SADDLE -> {
                shape.append(new Line2D.Double(x - r, y - r, x + r, y + r), false);
                shape.append(new Line2D.Double(x - r, y + r, x + r, y - r), false);
            }
            case MAXIMUM -> shape.append(Marker.shape(2, x, y, r), false);
            case DEGENERATE -> shape.append(Marker.shape(1, x, y, size > 1 ? 15 : r), false);
        }
        drawing.fill(shape, drawing.theme().stage());
        drawing.stroke(shape, drawing.theme().stage(), 4.5);
        drawing.stroke(shape, drawing.theme().text(), 1.8);
    }
}
