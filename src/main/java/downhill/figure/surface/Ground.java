package downhill.figure.surface;

import downhill.analysis.Background;
import downhill.analysis.Survey;
import downhill.data.Batches;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.surface.Landscape;
import downhill.surface.Region;
import downhill.surface.Relief;
import downhill.surface.Surface;
import java.util.List;
import java.util.Optional;

/**
 * What all parts of the stage share in one frame.
 *
 * @param landscape the training loss
 * @param relief what the terrain stands for: the training loss, or that of the selected runner's batch
 * @param heights what the terrain is drawn from: the relief, or a survey of it
 * @param usual the same for the training loss, which sets the scale
 * @param batch the samples of that batch, if it is shown
 * @param done the share of the work on a costly surface that is done
 */
record Ground(
        Moment moment,
        SurfaceView view,
        Region shown,
        Landscape landscape,
        Landscape relief,
        Relief heights,
        Relief usual,
        List<Integer> batch,
        Bands bands,
        Landmarks landmarks,
        double done) {

    static Ground of(Moment moment, Panes panes, Memory memory) {
        SurfaceView view = panes.view();
        Region shown = panes.shown();
        Region banded = panes.box(Panes.Part.TERRAIN).isPresent() ? view.region() : shown;
        Surface surface = view.surface();
        Landscape landscape = memory.remember(surface, surface::landscape);
        List<Integer> batch = view.get(SurfaceView.BATCH_SURFACE) ? batchOfSelected(moment) : List.of();
        Landscape relief = batch.isEmpty() ? landscape : surface.landscape(batch);
        Optional<Survey> survey = survey("survey", landscape, shown, memory);
        Relief usual = drawn(survey, landscape);
        Relief heights =
                relief.equals(landscape) ? usual : drawn(survey("batch survey", relief, shown, memory), relief);
        Bands bands = memory.remember(List.of(Bands.class, usual, banded), () -> Bands.of(usual, banded));
        boolean slow = Survey.isSlowFor(landscape);
        Optional<Background.Result<Landmarks>> found = memory.gradually(
                // The last ones stand in while the view moves, and while a cheap surface bends.
                "landmarks " + (slow ? landscape.hashCode() : surface.get(Surface.NAME)),
                List.of(landscape, shown),
                publish -> publish.accept(Landmarks.of(surface, shown, Bands.of(landscape, banded))));
        boolean searching = found.filter(Background.Result::current).isEmpty();
        // A quick search would only make the bar flicker.
        boolean waiting =
                slow || (searching && survey.isPresent() && memory.hasRested("search", List.of(landscape, shown)));
        return new Ground(
                moment,
                view,
                shown,
                landscape,
                relief,
                heights,
                usual,
                batch,
                bands,
                found.map(Background.Result::value).orElseGet(() -> Landmarks.none(surface, shown)),
                survey.filter(_ -> waiting)
                        .map(sofar -> Math.min(sofar.done(), searching ? 0.9 : 1))
                        .orElse(1.0));
    }

    private static Optional<Survey> survey(String name, Landscape landscape, Region shown, Memory memory) {
        if (!Survey.isNeededFor(landscape)) return Optional.empty();
        Survey rough = memory.remember(List.of(Survey.class, landscape, shown), () -> Survey.rough(landscape, shown));
        return memory.<Survey>gradually(
                        name, List.of(landscape, shown), publish -> publish.accept(rough.refined(landscape, publish)))
                .filter(Background.Result::current)
                .map(Background.Result::value)
                .or(() -> Optional.of(rough));
    }

    /** Without the survey's progress, which is no reason to draw it again. */
    private static Relief drawn(Optional<Survey> survey, Landscape landscape) {
        return survey.<Relief>map(sofar -> new Survey(sofar.grid(), 1)).orElse(landscape);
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
        return view.get(SurfaceView.CRITICAL) ? landmarks : Landmarks.none(surface(), shown);
    }
}
