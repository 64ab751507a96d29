package downhill.app.surfaces;

import downhill.analysis.Background;
import downhill.analysis.Nudge;
import downhill.analysis.RateTuner;
import downhill.app.controller.RaceController;
import downhill.app.model.Bound;
import downhill.app.model.Speed;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.figure.Moment;
import downhill.figure.surface.SurfaceView;
import downhill.figure.surface.SurfaceView.Study;
import downhill.formula.Formula;
import downhill.optimizer.Hyperparameters;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Span;
import downhill.surface.Fit;
import downhill.surface.Model;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import downhill.text.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Turns what a user asks for on the Surfaces screen into changes to its race and its view. */
final class SurfaceController {
    final RaceController race;
    final Bound<Surface> surface;
    final ObservableValue<SurfaceView> view;

    /** The share of the tuning that is done, or a negative number while there is none. */
    final DoubleProperty tuning = new SimpleDoubleProperty(-1);

    /** The race and its selected runner, changing at most ten times a second while it plays, so that numbers can be read. */
    final ObjectProperty<Moment> legible;

    private long lastRead;
    private @Nullable Future<?> tuner;

    SurfaceController(RaceController race) {
        this.race = race;
        surface = race.problem(Surface.class);
        view = Bindings.createObjectBinding(
                () -> new SurfaceView(surface.get(), race.view().get()), surface.value(), race.model().view);
        legible = new SimpleObjectProperty<>(plain(race.model().moment.getValue()));
        race.model().moment.subscribe(_ -> read());
        race.model().playing.subscribe(_ -> read());
        // Rates that were tuned for another experiment are of no use.
        race.model().experiment.subscribe((_, _) -> cancelTuning());
    }

    private void read() {
        Moment now = plain(race.model().moment.getValue());
        boolean onlyMoved = now.view().equals(legible.get().view())
                && now.experiment().equals(legible.get().experiment());
        if (onlyMoved && race.model().playing.get() && System.nanoTime() - lastRead < 100_000_000) return;
        lastRead = System.nanoTime();
        legible.set(now);
    }

    /** Without the stage's view settings, so that turning the terrain redraws nothing else. */
    static Moment plain(Moment moment) {
        return new Moment(
                moment.snapshot(),
                Settings.NONE.with(Moment.SELECTED, moment.view().get(Moment.SELECTED)));
    }

    /** A view setting, which shows the surface's default until it is set. */
    <T> Bound<T> setting(Setting<T> setting) {
        return new Bound<>(view.map(now -> now.get(setting)), value -> look(settings -> settings.with(setting, value)));
    }

    void look(UnaryOperator<Settings> change) {
        race.view().set(change.apply(race.view().get()));
    }

    /** A study needs room, so the mode goes back to the one that suits it. */
    void study(Study study) {
        look(settings -> settings.without(SurfaceView.MODE).with(SurfaceView.STUDY, study));
        if (study == Study.SWARM) replay();
    }

    void replay() {
        race.transport().seek(0);
        race.transport().play();
    }

    /** Opens a built-in surface, at a speed at which its run takes some ten seconds. */
    void open(Experiment scene) {
        race.model()
                .speed
                .set(new Speed(
                        scene.steps() <= 150 ? 10 : scene.steps() <= 600 ? 30 : scene.steps() <= 2000 ? 100 : 300));
        race.open(
                scene,
                Settings.NONE.with(Moment.SELECTED, scene.runners().getFirst().lane()));
    }

    void turn(double azimuth, double elevation) {
        race.view().set(SurfaceView.turned(view.getValue().withCamera(), azimuth, elevation));
    }

    void zoomCamera(double factor) {
        look(settings -> SurfaceView.zoomed(settings, factor));
    }

    void zoomRegion(double factor, Position fixed) {
        Region from = view.getValue().region();
        double zoomed = from.size() * factor / surface.get().view().size();
        if (zoomed > 1e-6 && zoomed < 1e4)
            show(from.x().scaled(factor, fixed.x()), from.y().scaled(factor, fixed.y()));
    }

    void show(Span x, Span y) {
        look(settings -> settings.with(SurfaceView.X, x).with(SurfaceView.Y, y));
    }

    static Settings unmoved(Settings settings) {
        return settings.without(
                SurfaceView.X, SurfaceView.Y, SurfaceView.AZIMUTH, SurfaceView.ELEVATION, SurfaceView.ZOOM);
    }

    /** The line runs left to right, or upward if it is steep, as the axis of its chart does. */
    void drawSection(Position a, Position b) {
        Region region = view.getValue().region();
        if (region.distance(a, b) < 0.01) return;
        double across = (b.x() - a.x()) / region.x().length(),
                up = (b.y() - a.y()) / region.y().length();
        boolean forward = (Math.abs(across) >= Math.abs(up) ? across : up) > 0;
        look(settings ->
                settings.with(SurfaceView.SECTION_FROM, forward ? a : b).with(SurfaceView.SECTION_TO, forward ? b : a));
    }

    void moveSample(int index, Position to) {
        List<Position> samples = new ArrayList<>(surface.get().get(Surface.SAMPLES));
        samples.set(index, surface.get().model() == Model.LOGISTIC ? new Position(to.x(), to.y() > 0.5 ? 1 : 0) : to);
        surface.set(surface.get().with(Surface.SAMPLES, List.copyOf(samples)));
    }

    /** The scale of the parameters changes with the input's, so the rates and the view must follow. */
    void standardize(boolean on) {
        Surface changed = Fit.of(surface.get()).standardized(on);
        race.edit(now -> now.withProblem(changed)
                .withEachRunner(runner ->
                        runner.with(Hyperparameters.LEARNING_RATE, changed.suitableRate(runner.optimizer()))));
        look(settings ->
                settings.without(SurfaceView.X, SurfaceView.Y, SurfaceView.SECTION_FROM, SurfaceView.SECTION_TO));
    }

    /** Once its formula is changed, it is no longer the built-in surface. */
    void type(Formula formula) {
        surface.set(surface.get().typed(formula));
    }

    Optional<Progress> selected() {
        return race.model().moment.getValue().selected();
    }

    void nudge() {
        selected().flatMap(progress -> Nudge.of(surface.get(), progress)).ifPresent(pushed -> {
            race.edit(now -> now.withRunner(pushed.lane(), _ -> pushed)
                    .withSteps(Math.max(now.steps(), Math.min(Experiment.MOST_STEPS, 2 * pushed.forkStep()))));
            race.transport().play();
        });
    }

    void tune() {
        cancelTuning();
        Experiment experiment = race.experiment().get();
        tuning.set(0);
        tuner = Background.THREADS.submit(() -> {
            try {
                Experiment tuned =
                        RateTuner.tuned(experiment, done -> ifStillTuning(experiment, () -> tuning.set(done)));
                ifStillTuning(experiment, () -> {
                    cancelTuning();
                    race.edit(_ -> tuned);
                    replay();
                });
            } catch (CancellationException stopped) {
                // Whoever stopped it has put the bar away.
            } catch (RuntimeException | OutOfMemoryError fault) {
                ifStillTuning(experiment, () -> {
                    cancelTuning();
                    race.model().notice.set(Faults.describe(fault));
                });
            }
        });
    }

    private void ifStillTuning(Experiment experiment, Runnable action) {
        Platform.runLater(() -> {
            if (tuning.get() >= 0 && race.experiment().get().equals(experiment)) action.run();
        });
    }

    void cancelTuning() {
        if (tuner != null) tuner.cancel(true);
        tuning.set(-1);
    }
}
