package downhill.figure.network;

import downhill.analysis.Slicer;
import downhill.figure.surface.SurfaceView;
import downhill.setting.Choice;
import downhill.setting.Group;
import downhill.setting.Setting;
import downhill.setting.Whole;
import java.util.List;

/** The ways to look at a race of networks. Lessons and exports name them by their keys. */
public final class NetworkView {
    public enum Tab {
        NETWORK,
        LANDSCAPE,
        METRICS
    }

    /** What is shown of the selected runner, above the chart. */
    public enum Inside {
        DIAGRAM,
        /** Each last hidden unit's share of a fit to one input. */
        CURVES,
        DIAGNOSIS
    }

    public enum Charted {
        LOSS,
        VALIDATION_LOSS,
        GRADIENT_NORM,
        LEARNING_RATE,
        SHARPNESS
    }

    /** What the chart counts along its x axis. */
    public enum Clock {
        UPDATE,
        EPOCH,
        SAMPLES
    }

    public static final Setting<Tab> TAB = new Setting<>("inside.tab", Choice.of(Tab.values()), Tab.NETWORK);
    public static final Setting<Inside> INSIDE =
            new Setting<>("inside.inside", Choice.of(Inside.values()), Inside.DIAGRAM);
    public static final Setting<Charted> CHARTED =
            new Setting<>("inside.charted", Choice.of(Charted.values()), Charted.LOSS);
    public static final Setting<Clock> CLOCK = new Setting<>("inside.clock", Choice.of(Clock.values()), Clock.UPDATE);

    /** The index of the weight or bias that is open for editing, or −1. */
    public static final Setting<Integer> PARAMETER =
            new Setting<>("inside.parameter", new Whole(-1, Integer.MAX_VALUE), -1);

    public static final Setting<Slicer.Cut> CUT =
            new Setting<>("inside.cut", Choice.of(Slicer.Cut.values()), Slicer.Cut.ONE_PATH);
    public static final Setting<Integer> DIRECTIONS = new Setting<>("inside.directions", new Whole(0, 1_000_000), 0);

    public static final Group GROUP = Group.of(TAB, INSIDE, CHARTED, CLOCK, PARAMETER, CUT, DIRECTIONS)
            .and(List.of(SurfaceView.MODE, SurfaceView.AZIMUTH, SurfaceView.ELEVATION));

    private NetworkView() {}
}
