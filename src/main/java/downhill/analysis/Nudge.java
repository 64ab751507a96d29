package downhill.analysis;

import downhill.experiment.Progress;
import downhill.experiment.Runner;
import downhill.optimizer.Hessian;
import downhill.surface.Position;
import downhill.surface.Surface;
import downhill.surface.Taylor;
import java.util.Map;
import java.util.Optional;

/** Pushes a runner off a saddle, along the direction in which the loss curves down. */
public final class Nudge {
    /** As shares of the view. */
    private static final double LENGTH = 0.01;

    private static final double NEAR = 0.03;

    private Nudge() {}

    /** The runner with the push in its history, if it is near a level point where the loss curves down. */
    public static Optional<Runner> of(Surface surface, Progress progress) {
        Taylor here = surface.landscape().around(progress.now().position());
        Hessian.Axis down = here.hessian().axes().getFirst();
        double[] toLevel = here.hessian().solve(here.slopeX(), here.slopeY());
        if (!(down.curvature() < 0 && surface.view().distance(new Position(0, 0), Position.of(toLevel)) < NEAR))
            return Optional.empty();
        // Beside a curved valley's floor the loss also bends down a little, but no longer on the floor itself.
        Taylor level = surface.landscape().around(here.at().plus(-1, Position.of(toLevel)));
        if (!(level.hessian().axes().getFirst().curvature() < down.curvature() / 3)) return Optional.empty();
        Position direction = new Position(down.x(), down.y());
        double length = LENGTH / surface.view().distance(new Position(0, 0), direction);
        boolean uphill = here.slopeX() * down.x() + here.slopeY() * down.y() > 0;
        Position pushed = here.at().plus(uphill ? -length : length, direction);
        return Optional.of(progress.runner().forkedAt(progress.step(), Map.of(0, pushed.x(), 1, pushed.y())));
    }
}
