package downhill.app;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.app.view.FigureView;
import downhill.experiment.Experiment;
import downhill.experiment.Progress;
import downhill.experiment.Snapshot;
import downhill.figure.Box;
import downhill.figure.Plot;
import downhill.figure.surface.FitPlot;
import downhill.figure.surface.Panes;
import downhill.figure.surface.Panes.Part;
import downhill.figure.surface.SurfaceView;
import downhill.optimizer.Momentum;
import downhill.surface.Fit;
import downhill.surface.Position;
import downhill.surface.Scenes;
import downhill.surface.Surface;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class SurfacesFlowTest extends WindowTest {
    private void pick(String name) {
        clickOn("#surface-picker").clickOn("#surface-" + name);
        pauseAt(0);
    }

    private SurfaceView view() {
        return SurfaceView.of(onWindow(() -> workspace.race().model().moment.getValue()));
    }

    private Panes panes() {
        return Panes.of(view(), lookup("#map").queryAs(FigureView.class).bounds());
    }

    private Point2D onStage(double x, double y) {
        return lookup("#map").query().localToScreen(x, y);
    }

    private Point2D on(Plot plot, Position at) {
        return onStage(plot.x(at.x()), plot.y(at.y()));
    }

    private Point2D middleOf(Part part) {
        Box box = panes().box(part).orElseThrow();
        return onStage(box.centerX(), box.centerY());
    }

    @Test
    void draggingTurnsTheTerrainAndChangesNoResult() {
        Experiment before = pauseAt(50).experiment();
        double opening = view().get(SurfaceView.AZIMUTH);
        clickOn("#mode-terrain").drag(middleOf(Part.TERRAIN)).dropBy(50, 0);
        assertThat(settled().experiment()).isEqualTo(before);
        assertThat(view().get(SurfaceView.AZIMUTH)).isCloseTo(opening + 20, within(1.0));
        clickOn("#surface-resetView");
        assertThat(view().get(SurfaceView.AZIMUTH)).isEqualTo(opening);
    }

    @Test
    void aRunnerOnASaddleSaysSoAndANudgeFreesIt() {
        pick("product-saddle");
        clickOn("#surface-start-row");
        enter("#start-x", "0");
        enter("#start-y", "0");
        pauseAt(20);
        await(() -> lookup("#terrain-nudge").query().isVisible());
        assertThat(texts("#standing-0")).contains("stuck on a saddle");
        clickOn("#terrain-nudge");
        Snapshot end = pauseAt(320);
        assertThat(end.runner(0).orElseThrow().loss()).isLessThan(0.1);
        assertThat(end.runner(1).orElseThrow().loss()).isEqualTo(1);
    }

    @Test
    void draggingASampleBendsTheSurfaceAndStandardisingRoundsIt() {
        pick("line-fit");
        Surface before = view().surface();
        Plot plot = new FitPlot(model().moment.getValue())
                .plot(panes().inside(Part.SAMPLES).orElseThrow());
        drag(on(plot, new Position(190, 510))).dropTo(on(plot, new Position(190, 200)));
        settled();
        assertThat(Fit.of(view().surface()).leastSquares().y())
                .isLessThan(Fit.of(before).leastSquares().y() - 0.3);

        clickOn("#surface-standardize");
        Progress plain = pauseAt(1000).runner(0).orElseThrow();
        assertThat(plain.now().position().toArray())
                .containsExactly(Fit.of(view().surface()).leastSquares().toArray(), within(1e-6));
    }

    @Test
    void draggingOnTheMapDrawsTheCrossSection() {
        pick("sharp-flat");
        Plot map = panes().map().orElseThrow();
        drag(on(map, new Position(3, 2))).dropTo(on(map, new Position(-2, -2)));
        assertThat(view().get(SurfaceView.SECTION_FROM).toArray()).containsExactly(new double[] {-2, -2}, within(0.1));
        assertThat(view().get(SurfaceView.SECTION_TO).toArray()).containsExactly(new double[] {3, 2}, within(0.1));
    }

    @Test
    void clickingACellOfTheSweepRunsIt() {
        pick("bowl");
        clickOn("#standing-1").clickOn("#terrain-study").clickOn("Sweep map");
        settled();
        clickOn(middleOf(Part.SWEEP));
        assertThat(model().experiment.get().runner(1).orElseThrow().get(Momentum.MOMENTUM))
                .isBetween(0.3, 0.6);
        clickOn("#terrain-study-close");
        assertThat(panes().box(Part.SWEEP)).isEmpty();
    }

    @Test
    void tuningLeavesNoRunnerWorseOff() {
        pick("rosenbrock");
        Snapshot before = pauseAt(1500);
        clickOn("#terrain-study").clickOn("Tune every rate for me");
        await(() -> !workspace.race().model().experiment.get().equals(before.experiment()));
        for (Progress tuned : pauseAt(1500).runners()) {
            assertThat(tuned.loss())
                    .isLessThanOrEqualTo(
                            before.runner(tuned.runner().lane()).orElseThrow().loss() + 1e-3);
        }
    }

    @Test
    void aForkKeepsThePastAndTheNoiseAndChangesTheFuture() {
        pauseAt(30);
        interact(() -> workspace
                .race()
                .edit(race -> race.withRunners(race.runners().subList(0, 1))
                        .withProblem(Scenes.surface(race).with(Surface.NOISE, 0.3))));
        settled();
        clickOn("#terrain-study").clickOn("Fork the selected runner here");
        assertThat(pauseAt(60).runners())
                .hasSize(2)
                .extracting(Progress::loss)
                .containsOnly(settled().runners().get(0).loss());
        enter("#runner-5 .typed", "0.3");
        assertThat(pauseAt(30).runners())
                .extracting(Progress::loss)
                .containsOnly(settled().runners().get(0).loss());
        assertThat(pauseAt(31).runners()).extracting(Progress::loss).doesNotHaveDuplicates();
    }

    @Test
    void aTypedFormulaReplacesADataSurface() {
        pick("logistic");
        clickOn("#surface-picker").clickOn("#surface-typeOne");
        enter(".formula", "log(x) + y^2");
        Surface typed = (Surface) settled().experiment().problem();
        assertThat(typed.landscape().height(new Position(1, 3))).isEqualTo(9);
        assertThat(model().notice.get()).isEmpty();
    }
}
