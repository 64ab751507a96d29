package downhill.app;

import downhill.analysis.Background;
import downhill.app.networks.NetworksScreen;
import downhill.app.surfaces.SurfacesScreen;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Race;
import downhill.experiment.Snapshot;
import downhill.export.Picture;
import downhill.figure.ImageDrawing;
import downhill.figure.Memory;
import downhill.figure.Moment;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.surface.SurfaceView;
import downhill.setting.Settings;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Draws the opening screens where nobody sees them, so that their code is loaded and compiled before it is needed. */
public final class WarmUp {
    private static final int NETWORK_FRAMES = 40;
    private static final long QUIET_NANOS = 500_000_000;

    private final Raster raster = new Raster(640, 400);

    /** How many jobs the window had begun when it was last looked at. */
    private long jobs;

    private WarmUp() {}

    /** Surfaces comes at once, and Networks whenever the window rests. Run on the pool, it would wait for itself. */
    public static void run() {
        WarmUp warmUp = new WarmUp();
        warmUp.surfaces();
        warmUp.networks();
    }

    private void surfaces() {
        Snapshot start = new Snapshot(BuiltInSurfaces.scene(SurfacesScreen.FIRST_SURFACE), 0, List.of());
        Moment moment = new Moment(start, Settings.NONE.with(SurfaceView.MODE, SurfaceView.Mode.BOTH));
        ImageDrawing.paint(Picture.STAGE.figure(moment), raster, 1, Theme.LIGHT, Memory.live(() -> {}));
    }

    private void networks() {
        awaitRest();
        Race race = new Race(NetworksScreen.firstExperiment());
        Memory memory = Memory.patient();
        for (int frame = 1; frame <= NETWORK_FRAMES; frame++) {
            int step = frame * race.experiment().steps() / NETWORK_FRAMES;
            while (!race.lookAhead(step) || !race.seek(step)) awaitRest();
            Moment moment = new Moment(race.snapshot(step), Settings.NONE);
            ImageDrawing.paint(Picture.SCREEN.figure(moment), raster, 0.5, Theme.LIGHT, memory);
            awaitRest();
        }
    }

    private void awaitRest() {
        while (Background.THREADS.getActiveCount() > 0 || Background.THREADS.getTaskCount() != jobs) {
            jobs = Background.THREADS.getTaskCount();
            LockSupport.parkNanos(QUIET_NANOS);
        }
    }
}
