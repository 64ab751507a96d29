package downhill.figure.surface;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import downhill.analysis.CriticalPoint;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Snapshot;
import downhill.figure.Figure;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.optimizer.Optimizer;
import downhill.optimizer.Optimizers;
import downhill.setting.Settings;
import downhill.surface.Position;
import downhill.surface.Scenes;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurfaceStageTest {
    private static final Settings EVERY_OVERLAY = SurfaceView.OVERLAYS.stream()
            .reduce(Settings.NONE, (settings, overlay) -> settings.with(overlay, true), Settings::over)
            .with(SurfaceView.MODE, SurfaceView.Mode.BOTH);

    private static Raster picture(Experiment experiment, Settings view) {
        return Raster.of(
                new SurfaceStage(new Moment(Snapshot.of(experiment.withSteps(12), 8), view)), 640, 420, 1, Theme.LIGHT);
    }

    private static long count(Raster raster, int colour) {
        return Arrays.stream(raster.pixels()).filter(pixel -> pixel == colour).count();
    }

    static List<String> names() {
        return BuiltInSurfaces.NAMES.keys();
    }

    @ParameterizedTest
    @MethodSource("names")
    void everySceneShowsItsSelectedRunnerUnderEveryOverlay(String name) {
        Raster raster = picture(BuiltInSurfaces.scene(name), EVERY_OVERLAY.with(Moment.SELECTED, 0));
        assertThat(count(raster, Theme.LIGHT.runner(0).getRGB())).isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "log(x)",
                "1/x",
                "1/(x*y)",
                "5",
                "0",
                "1e300*(x^2 + y^2)",
                "exp(100*x*y)",
                "sqrt(-1 - x^2)",
                "1e-300*x*y",
                "1e15 + x"
            })
    void anAwkwardFormulaDrawsInEveryStudy(String formula) {
        for (SurfaceView.Study study : SurfaceView.Study.values()) {
            Raster raster = picture(
                    Scenes.typed(formula, 1, 1, "{'optimizer': 'momentum'}"),
                    EVERY_OVERLAY.with(SurfaceView.STUDY, study));
            assertThat(count(raster, Theme.LIGHT.runner(1).getRGB()))
                    .as("%s %s", formula, study)
                    .isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 90, 180, -135})
    void aRidgeHidesWhatIsBehindItAndNothingInFront(double azimuth) {
        Experiment hill = Scenes.typed("exp(-(x^2 + y^2))", 1, 1, "");
        Settings view = Settings.NONE
                .with(SurfaceView.AZIMUTH, azimuth)
                .with(SurfaceView.ELEVATION, 20.0)
                .with(SurfaceView.MODE, SurfaceView.Mode.TERRAIN);
        Position away = new Position(2 * Math.sin(Math.toRadians(azimuth)), 2 * Math.cos(Math.toRadians(azimuth)));
        Position near = new Position(-away.x(), -away.y());
        Raster.of(
                (drawing, box) -> {
                    Moment moment = new Moment(Snapshot.of(hill, 0), view);
                    Terrain terrain = Terrain.draw(
                            drawing,
                            box,
                            Ground.of(moment, Panes.of(SurfaceView.of(moment), box), drawing.memory()),
                            false);
                    assertThat(terrain.hides(away, Math.exp(-4))).isTrue();
                    assertThat(terrain.hides(near, Math.exp(-4))).isFalse();
                    assertThat(terrain.pick(terrain.x(near), terrain.y(near))
                                    .orElseThrow()
                                    .toArray())
                            .containsExactly(near.toArray(), within(0.1));
                },
                600,
                500,
                1,
                Theme.LIGHT);
    }

    @Test
    void everyOptimizersRuleIsTypesetWithinItsCard() {
        for (Optimizer optimizer : Optimizers.ALL.options()) {
            StepFigure step = new StepFigure(new Moment(
                    Snapshot.of(Scenes.typed("x^2 + y^4", 1, 1, "{'optimizer': '" + optimizer.key() + "'}"), 3),
                    Settings.NONE));
            int[] pixels = Raster.of(step, 288, (int) step.height() + 10, 1, Theme.LIGHT)
                    .pixels();
            assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(20);
            assertThat(Arrays.copyOfRange(pixels, pixels.length - 288 * 10, pixels.length))
                    .containsOnly(Theme.LIGHT.stage().getRGB());
        }
    }

    private static void onTerrain(Experiment scene, BiConsumer<Ground, Terrain> check) {
        Moment moment = new Moment(
                Snapshot.of(scene.withSteps(0), 0), Settings.NONE.with(SurfaceView.MODE, SurfaceView.Mode.TERRAIN));
        Figure terrain = (drawing, box) -> {
            Ground ground = Ground.of(moment, Panes.of(SurfaceView.of(moment), box), drawing.memory());
            check.accept(ground, Terrain.draw(drawing, box, ground, false));
        };
        Raster.of(terrain, 600, 500, 1, Theme.LIGHT);
    }

    @ParameterizedTest
    @MethodSource("names")
    void everySceneOpensWithItsMinimaInSight(String name) {
        onTerrain(
                BuiltInSurfaces.scene(name),
                (ground, terrain) -> assertThat(ground.landmarks().points())
                        .filteredOn(point -> point.type() == CriticalPoint.Type.MINIMUM)
                        .noneMatch(minimum -> terrain.hides(minimum.point(), minimum.loss())));
    }

    @Test
    void theRingInsideAShallowWellIsATrueContour() {
        onTerrain(
                BuiltInSurfaces.scene("two-valleys"),
                (ground, _) -> assertThat(ground.landmarks().rings().rings())
                        .singleElement()
                        .satisfies(ring -> assertThat(ring.outline())
                                .allMatch(at -> Math.abs(ground.landscape().height(at) - ring.level()) < 1e-3)
                                .allMatch(at -> Math.hypot(at.x() + 0.41, at.y() - 1.87) < 0.3)));
    }
}
