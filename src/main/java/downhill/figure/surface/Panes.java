package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Plot;
import downhill.surface.Region;
import downhill.surface.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import downhill.figure.surface.SurfaceView.Mode;
import downhill.figure.surface.SurfaceView.Study;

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

    /** How much wider or taller than its view a map may be made, to keep circles round. */
    private static final double MOST_WIDENING = 1.7;

    public static Panes of(SurfaceView view, Box bounds) {
        Map<Part, Box> boxes = new EnumMap<>(Part.class);
        Mode mode = view.mode(bounds.width());
        Study study = view.get(SurfaceView.STUDY);
        Box rest = bounds;
        if (study == Study.SWARM || study == Study.BASINS) {
            double width = Math.min(250, 0.32 * bounds.width());
            boxes.put(Part.TALLY, new Box(bounds.right() - width, bounds.y(), width, bounds.height()).inset(10, 16, 10, 0));
            rest = rest.inset(0, width, 0, 0);
        }
        if (mode != Mode.CURVE) {
            boolean section = view.get(SurfaceView.SECTION);
            double height = section ? Math.rint(0.42 * rest.height()) : 44;
            boxes.put(section ? Part.SECTION : Part.KEY, rest.inset(rest.height() - height, 0, 0, 0));
            rest = rest.inset(0, 0, height, 0);
        }
        List<Part> row = new ArrayList<>();
        if (mode == Mode.CURVE) row.add(Part.CURVE);
        if (mode == Mode.TERRAIN || mode == Mode.BOTH) row.add(Part.TERRAIN);
        if (mode == Mode.MAP || mode == Mode.BOTH || study == Study.BASINS) row.add(Part.MAP);
        if (study == Study.SWEEP) row.add(Part.SWEEP);
        if (study == Study.NONE && view.surface().model().isFit()) row.add(Part.SAMPLES);
        double unit = rest.width() / row.stream().mapToDouble(Panes::weight).sum();
        double left = rest.x();
        for (Part part : row) {
            double right = left + unit * weight(part);
            boxes.put(part, new Box(Math.rint(left), rest.y(), Math.rint(right) - Math.rint(left), rest.height()));
            left = right;
        }
        return new Panes(view, boxes);
    }

    private static double weight(Part part) {
        return part == Part.TERRAIN ? 1.3 : part == Part.SAMPLES ? 0.8 : 1;
    }

    public Optional<Box> box(Part part) {
        return Optional.ofNullable(boxes.get(part));
    }

    public Optional<Part> partAt(double x, double y) {
        return boxes.entrySet().stream().filter(part -> part.getValue().contains(x, y)).map(Map.Entry::getKey).findFirst();
    }

    /** A part without the margins that hold its axes. */
    public Optional<Box> inside(Part part) {
        return box(part).map(box -> box.inset(24, 30, 28, 52));
    }

    public Optional<Plot> map() {
        return inside(Part.MAP).map(box -> {
            Region region = view.region();
            double shape = region.x().length() / region.y().length();
            // Axes of very different lengths are in different units, and a map over a section must line up with it.
            double widening = hasOneUnit(region) && !boxes.containsKey(Part.SECTION) ? box.width() / box.height() / shape : 1;
            return new Plot(box, new Region(widened(region.x(), widening), widened(region.y(), 1 / widening)));
        });
    }

    static boolean hasOneUnit(Region region) {
        return Math.abs(Math.log(region.x().length() / region.y().length())) < Math.log(2.2);
    }

    private static Span widened(Span span, double factor) {
        return factor > 1 ? span.scaled(Math.min(MOST_WIDENING, factor), span.at(0.5)) : span;
    }

    /** All of the plane that any part shows. */
    Region shown() {
        return map().map(Plot::region).orElse(view.region());
    }
}
