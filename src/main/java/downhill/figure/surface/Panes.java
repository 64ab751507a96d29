package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Plot;
import downhill.figure.surface.SurfaceView.Mode;
import downhill.figure.surface.SurfaceView.Study;
import downhill.setting.Span;
import downhill.surface.Region;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the parts of the stage lie. A part that is not shown has no box. */
public record Panes(SurfaceView view, Map<Part, Box> boxes) {
    public enum Part {
        CURVE,
        TERRAIN,
        MAP,
        SAMPLES,
        SWEEP,
        TALLY,
        SECTION,
        KEY
    }

    /** How far out of round a map may be. */
    private static final double STRETCH = 1.15;

    public static Panes of(SurfaceView view, Box bounds) {
        Map<Part, Box> boxes = new EnumMap<>(Part.class);
        Mode mode = view.mode(bounds.width());
        Study study = view.get(SurfaceView.STUDY);
        Box rest = bounds;
        if (study == Study.SWARM || study == Study.BASINS) {
            double width = Math.min(250, 0.32 * bounds.width());
            boxes.put(
                    Part.TALLY,
                    new Box(bounds.right() - width, bounds.y(), width, bounds.height()).inset(10, 16, 10, 0));
            rest = rest.inset(0, width, 0, 0);
        }
        boolean section = mode != Mode.CURVE && view.get(SurfaceView.SECTION);
        if (section) {
            double height = Math.rint(0.42 * rest.height());
            boxes.put(Part.SECTION, rest.inset(rest.height() - height, 0, 0, 0));
            rest = rest.inset(0, 0, height, 0);
        }
        double key = section || mode == Mode.CURVE || (mode == Mode.TERRAIN && study != Study.BASINS) ? 0 : 44;
        List<Part> row = new ArrayList<>();
        if (mode == Mode.CURVE) row.add(Part.CURVE);
        if (mode == Mode.TERRAIN || mode == Mode.BOTH) row.add(Part.TERRAIN);
        if (mode == Mode.MAP || mode == Mode.BOTH || study == Study.BASINS) row.add(Part.MAP);
        if (study == Study.SWEEP) row.add(Part.SWEEP);
        if (study == Study.NONE && view.surface().model().isFit() && view.get(SurfaceView.SAMPLES))
            row.add(Part.SAMPLES);
        double unit = rest.width() / row.stream().mapToDouble(Panes::weight).sum();
        double left = rest.x();
        for (Part part : row) {
            double right = left + unit * weight(part);
            boolean keyed = key > 0 && (part == Part.MAP || part == Part.TERRAIN);
            boxes.put(
                    part,
                    new Box(
                            Math.rint(left),
                            rest.y(),
                            Math.rint(right) - Math.rint(left),
                            rest.height() - (keyed ? key : 0)));
            if (keyed) boxes.put(Part.KEY, new Box(rest.x(), rest.bottom() - key, Math.rint(right) - rest.x(), key));
            left = right;
        }
        return new Panes(view, boxes);
    }

    private static double weight(Part part) {
        return part == Part.TERRAIN ? 1.2 : part == Part.SAMPLES ? 0.8 : 1;
    }

    public Optional<Box> box(Part part) {
        return Optional.ofNullable(boxes.get(part));
    }

    public Optional<Part> partAt(double x, double y) {
        return boxes.entrySet().stream()
                .filter(part -> part.getValue().contains(x, y))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** A part without the margins that hold its axes. */
    public Optional<Box> inside(Part part) {
        return box(part).map(box -> box.inset(24, 30, 28, 52));
    }

    /** To keep circles nearly round, the map shows a little more than its view, and then gives up room. */
    public Optional<Plot> map() {
        return inside(Part.MAP).map(box -> {
            Region region = view.region();
            // Axes of very different lengths are in different units, and a map over a section must line up with it.
            if (!hasOneUnit(region) || boxes.containsKey(Part.SECTION)) return new Plot(box, region);
            double excess = box.width()
                    / box.height()
                    / (region.x().length() / region.y().length());
            // A swarm starts within the view, and should fill its map.
            double most =
                    view.get(SurfaceView.STUDY) == Study.SWARM ? 1.05 : boxes.containsKey(Part.TERRAIN) ? 1.25 : 1.7;
            double width = Math.rint(box.width() * Math.min(1, STRETCH * most / excess));
            double height = Math.rint(box.height() * Math.min(1, STRETCH * most * excess));
            return new Plot(
                    new Box(Math.rint(box.centerX() - width / 2), Math.rint(box.centerY() - height / 2), width, height),
                    new Region(
                            widened(region.x(), Math.min(most, excess)),
                            widened(region.y(), Math.min(most, 1 / excess))));
        });
    }

    static boolean hasOneUnit(Region region) {
        return Math.abs(Math.log(region.x().length() / region.y().length())) < Math.log(2.2);
    }

    private static Span widened(Span span, double factor) {
        return factor > 1 ? span.scaled(factor, span.at(0.5)) : span;
    }

    /** All of the plane that any part shows. */
    Region shown() {
        return map().map(Plot::region).orElse(view.region());
    }
}
