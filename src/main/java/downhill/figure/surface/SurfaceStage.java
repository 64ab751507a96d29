package downhill.figure.surface;

import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.surface.Panes.Part;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The stage of the Surfaces screen: whichever of the terrain, the map and their companions the view settings ask for.
 *
 * @param pointer where the mouse is, for a reading of the loss there
 * @param draft whether the camera is moving, so that speed counts for more than smooth edges
 * @param talliedStep the step at which a swarm is counted, which may change less often than the dots move
 */
public record SurfaceStage(Moment moment, Optional<Point2D> pointer, boolean draft, int talliedStep) implements Figure {
    public SurfaceStage(Moment moment) {
        this(moment, Optional.empty(), false, moment.snapshot().step());
    }

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Panes panes = Panes.of(SurfaceView.of(moment), bounds);
        Ground ground = Ground.of(moment, panes, drawing.memory());
        Studies studies = new Studies(ground, drawing.memory());
        List<Projection> projections = new ArrayList<>();

        panes.box(Part.TERRAIN).ifPresent(box -> projections.add(Terrain.draw(drawing, box, ground, draft)));
        panes.map().ifPresent(plot -> projections.add(ContourMap.draw(drawing, plot, ground, studies.basins())));
        panes.inside(Part.CURVE)
                .ifPresent(box -> projections.add(Section.alongX(ground).draw(drawing, box)));
        for (int i = 0; i < projections.size(); i++) {
            new Scenery(ground, projections.get(i), i == projections.size() - 1).draw(drawing, studies.swarm());
        }
        panes.inside(Part.SECTION).ifPresent(box -> Section.chosen(ground).drawWithRunners(drawing, box));
        panes.inside(Part.SAMPLES).ifPresent(box -> new FitPlot(moment).draw(drawing, box));
        panes.inside(Part.SWEEP).ifPresent(box -> SweepMap.draw(drawing, box, ground));
        panes.box(Part.TALLY)
                .ifPresent(box ->
                        studies.tally(talliedStep, drawing.theme()).ifPresent(tally -> tally.draw(drawing, box)));
        panes.box(Part.KEY).ifPresent(box -> drawKey(drawing, box.inset(8, 30, 0, 16), ground));
        // Alone, the terrain has its own loss axis and takes the whole height, with the key in a corner.
        if (panes.box(Part.MAP).isEmpty())
            panes.box(Part.TERRAIN)
                    .ifPresent(box ->
                            new LandmarkKey(ground.marks().roles()).drawAsColumn(drawing, box.inset(0, 0, 8, 16)));
        Tally.drawProgress(drawing, new Box(bounds.x() + 16, bounds.y() + 2, bounds.width() - 32, 3), ground.done());
        pointer.ifPresent(at -> Reading.draw(drawing, at, projections, ground));
    }

    private static void drawKey(Drawing drawing, Box box, Ground ground) {
        LandmarkKey marks = new LandmarkKey(ground.marks().roles());
        double barWidth = Math.min(box.width(), Math.clamp(box.width() - marks.width(), 200, 380));
        drawing.layer(List.of(ground.bands(), marks), box.inset(-4, -16, 0, -4), key -> {
            new ColourBar(ground.bands()).draw(key, box.inset(0, 0, 0, box.width() - barWidth));
            marks.drawAsRow(key, box.inset(0, barWidth, 12, 0));
        });
    }
}
