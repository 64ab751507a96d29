package downhill.lesson;

import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.surface.Surface;
import java.util.EnumSet;
import java.util.List;

/** A part of a screen that a lesson or a presenter can put on the stage by itself. */
public enum Exhibit {
    /** A surface's map or terrain, or the Backprop graph. */
    STAGE,
    STANDINGS,
    STEP,
    CURVATURE,
    CHART,
    RESULTS,
    FIT,
    DIAGRAM,
    CURVES,
    METRICS,
    LANDSCAPE,
    DIAGNOSIS;

    /** Those that there are for a document. */
    static List<Exhibit> offeredBy(Document document) {
        if (!(document instanceof RaceDocument race)) return List.of(STAGE);
        return List.copyOf(
                race.experiment().problem() instanceof Surface
                        ? EnumSet.range(STAGE, CHART)
                        : EnumSet.range(CHART, DIAGNOSIS));
    }

    /** What a presenter pages through when there is no lesson. The first is also a lesson step's default. */
    public static List<List<Exhibit>> tour(Document document) {
        List<Exhibit> offered = offeredBy(document);
        if (!offered.contains(CHART)) return List.of(offered);
        return offered.contains(STAGE)
                ? List.of(List.of(STAGE), List.of(STAGE, CHART), List.of(STAGE, STANDINGS), List.of(STAGE, STEP))
                : List.of(
                        List.of(RESULTS, CHART),
                        List.of(FIT, CHART),
                        List.of(DIAGRAM, FIT),
                        List.of(METRICS),
                        List.of(LANDSCAPE));
    }
}
