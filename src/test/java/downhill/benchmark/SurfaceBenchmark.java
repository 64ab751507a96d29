package downhill.benchmark;

import downhill.analysis.BasinMap;
import downhill.analysis.CriticalPoints;
import downhill.analysis.RateTuner;
import downhill.analysis.Swarm;
import downhill.analysis.Sweep;
import downhill.analysis.SweepAxis;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Experiment;
import downhill.experiment.Runner;
import downhill.experiment.Snapshot;
import downhill.figure.ImageDrawing;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.surface.SurfaceStage;
import downhill.setting.Settings;
import downhill.surface.Model;
import downhill.surface.Surface;
import java.util.Locale;

/** How long the Surfaces screen's large jobs take, on a stage as it is at 1920 × 1080. Each is timed twice. */
public final class SurfaceBenchmark {
    private SurfaceBenchmark() {}

    public static void main(String[] names) {
        System.setProperty("java.awt.headless", "true");
        for (String name : names) {
            Experiment scene = BuiltInSurfaces.scene(name).withSteps(300);
            Surface surface = (Surface) scene.problem();
            Runner last = scene.runners().getLast();
            Raster stage = new Raster(1312, 670);
            time(name, "first picture", () -> {
                Memory memory = Memory.live(() -> {});
                ImageDrawing.paint(
                        new SurfaceStage(new Moment(Snapshot.of(scene, 0), Settings.NONE)),
                        stage,
                        1,
                        Theme.LIGHT,
                        memory);
                memory.endFrame();
            });
            time(name, "critical points", () -> CriticalPoints.of(surface));
            time(name, "jump to step 100,000", () -> Snapshot.of(scene.withSteps(100_000), 100_000));
            time(name, "swarm of 1,000", () -> Swarm.of(scene, scene.runners().get(0), 1000, false, _ -> {}));
            if (surface.model() != Model.SHIFTED)
                time(name, "200 × 200 basin map", () -> BasinMap.of(scene, last, surface.view(), _ -> {}));
            SweepAxis axis = SweepAxis.choices(surface, last).get(0);
            time(name, "48 × 32 sweep map", () -> Sweep.of(scene, last.lane(), axis, _ -> {}));
            time(name, "tuning", () -> RateTuner.tuned(scene, _ -> {}));
        }
    }

    static void time(String name, String job, Runnable work) {
        long[] millis = new long[2];
        for (int i = 0; i < millis.length; i++) {
            long began = System.nanoTime();
            work.run();
            millis[i] = (System.nanoTime() - began) / 1_000_000;
        }
        System.out.printf(Locale.ROOT, "%-12s %-22s first %5d ms, again %5d ms%n", name, job, millis[0], millis[1]);
    }
}
