package downhill.figure.surface;

import downhill.analysis.Background;
import downhill.analysis.CriticalPoint;
import downhill.analysis.CriticalPoints;
import downhill.autograd.Tensor;
import downhill.data.Batches;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.surface.Landscape;
import downhill.surface.Region;
import downhill.surface.Surface;
import java.util.List;

/**
 * What all parts of the stage share in one frame.
 *
 * @param landscape the training loss
 * @param relief what is drawn as terrain: the training loss, or that of the selected runner's batch
 * @param batch the samples of that batch, if it is shown
 */
record Ground(
        Moment moment,
        SurfaceView view,
        Region shown,
        Landscape landscape,
        Landscape relief,
        List<Integer> batch,
        Bands bands,
        Landmarks landmarks) {
    static Ground of(Moment moment, Panes panes, Memory memory) {
        Region shown = panes.shown();
        Region banded = panes.box(Panes.Part.TERRAIN).isPresent() ? panes.view().region() : shown;
        SurfaceView view = SurfaceView.of(moment);
        Surface surface = view.surface();
        Landscape landscape = memory.remember(surface, surface::landscape);
        Bands bands = memory.remember(
                List.of(Bands.class, landscape, banded), () -> Bands.of(landscape.sample(banded, 97, 97)));
        Landmarks landmarks = memory.<Landmarks>gradually(
                        "landmarks " + surface.get(Surface.NAME),
                        List.of(landscape, shown),
                        publish -> publish.accept(Landmarks.of(search(surface, shown, bands), surface, shown, bands)))
                .map(Background.Result::value)
                .orElseGet(() -> Landmarks.of(List.of(), surface, shown, bands));
        List<Integer> batch = view.get(SurfaceView.BATCH_SURFACE) ? batchOfSelected(moment) : List.of();
        return new Ground(
                moment,
                view,
                shown,
                landscape,
                batch.isEmpty() ? landscape : surface.landscape(batch),
                batch,
                bands,
                landmarks);
    }

    /** A loss in x alone has lines of level points, so it is bent into a trough on whose floor they are single points. */
    private static List<CriticalPoint> search(Surface surface, Region shown, Bands bands) {
        if (!surface.isProfile()) return CriticalPoints.of(surface.landscape(), shown);
        return CriticalPoints.of(
                        new Troughed(surface.landscape(), shown.y().at(0.5), bands.high() - bands.low()), shown)
                .stream()
                .filter(point -> !point.isCurve())
                .toList();
    }

    private record Troughed(Landscape profile, double floor, double depth) implements Landscape {
        @Override
        public Tensor loss(Tensor x, Tensor y) {
            return profile.loss(x, y).plus(y.minus(floor).pow(2).times(depth));
        }
    }

    /** The samples that the selected runner's next update learns from. */
    static List<Integer> batchOfSelected(Moment moment) {
        return moment.selected()
                .map(runner -> SurfaceView.of(moment)
                        .surface()
                        .batch(
                                moment.experiment().seed(),
                                runner.runner().settingsAt(runner.step()).get(Batches.SIZE),
                                runner.step()))
                .orElse(List.of());
    }

    Surface surface() {
        return view.surface();
    }

    /** The landmarks that are to be drawn. */
    Landmarks marks() {
        return view.get(SurfaceView.CRITICAL) ? landmarks : Landmarks.of(List.of(), surface(), shown, bands);
    }
}
