package downhill.figure.surface;

import downhill.analysis.Swarm;
import downhill.analysis.SweepAxis;
import downhill.experiment.BuiltInSurfaces;
import downhill.experiment.Runner;
import downhill.figure.Moment;
import downhill.figure.chart.Measure;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.ListOf;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Span;
import downhill.setting.Whole;
import downhill.setting.Words;
import downhill.surface.Model;
import downhill.surface.Position;
import downhill.surface.Region;
import downhill.surface.Surface;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How a surface is looked at: the view settings, with the defaults that suit this surface. None changes a result. */
public record SurfaceView(Surface surface, Settings settings) {
    public enum Mode {
        /** For a loss in x alone. */
        CURVE,
        MAP,
        TERRAIN,
        BOTH
    }

    /** A question about the selected runner that takes many runs to answer. */
    public enum Study {
        NONE,
        SWARM,
        BASINS,
        SWEEP
    }

    public static final Setting<Mode> MODE = new Setting<>("terrain.mode", Choice.of(Mode.values()), Mode.MAP);
    public static final Setting<Measure> MEASURE =
            new Setting<>("terrain.measure", Choice.of(Measure.values()), Measure.LOSS);

    /** Where the user has zoomed and panned to. Without them, the surface's own view is shown. */
    public static final Setting<Span> X = Surface.X;

    public static final Setting<Span> Y = Surface.Y;

    public static final Setting<Double> AZIMUTH = real("terrain.azimuth", -180, 180, 30);
    public static final Setting<Double> ELEVATION = real("terrain.elevation", 10, 89, 46);
    public static final Setting<Double> ZOOM = real("terrain.zoom", 0.5, 4, 1);
    public static final Setting<Double> HEIGHT = real("terrain.height", 0.1, 2.5, 1);

    public static final Setting<Boolean> CRITICAL = flag("terrain.critical").defaultingTo(true);
    public static final Setting<Boolean> FIELD = flag("terrain.field");
    public static final Setting<Boolean> ARROWS = flag("terrain.arrows");
    public static final Setting<Boolean> RATES = flag("terrain.rates");
    public static final Setting<Boolean> EIGEN = flag("terrain.eigen");
    public static final Setting<Boolean> TAYLOR = flag("terrain.taylor");
    public static final Setting<Boolean> SECTION = flag("terrain.section");
    public static final Setting<Boolean> BATCH_SURFACE = flag("terrain.batchSurface");
    public static final List<Setting<Boolean>> OVERLAYS =
            List.of(CRITICAL, FIELD, ARROWS, RATES, EIGEN, TAYLOR, SECTION, BATCH_SURFACE);

    public static final Setting<Position> SECTION_FROM =
            new Setting<>("terrain.sectionFrom", Position.KIND, new Position(0, 0));
    public static final Setting<Position> SECTION_TO =
            new Setting<>("terrain.sectionTo", Position.KIND, new Position(1, 0));

    public static final Setting<Study> STUDY = new Setting<>("terrain.study", Choice.of(Study.values()), Study.NONE);
    public static final Setting<Integer> RUNS = new Setting<>("terrain.runs", new Whole(1, Swarm.MOST), 300);
    public static final Setting<Boolean> SCATTERED = flag("terrain.scattered");

    /** The key of a sweep's second setting. */
    public static final Setting<String> SWEPT = new Setting<>("terrain.swept", new Words(60), "");

    /** Whether a fit's samples are plotted beside its surface. */
    static final Setting<Boolean> SAMPLES = flag("terrain.samples").defaultingTo(true);

    /** Names for the two parameters, in place of the surface's own. */
    private static final Setting<List<String>> AXES =
            new Setting<>("terrain.axes", new ListOf<>(new Words(8), 2, 2), Surface.VARIABLES);

    public static final Group GROUP = Group.of(Moment.SELECTED, MODE, MEASURE, X, Y, AZIMUTH, ELEVATION, ZOOM, HEIGHT)
            .and(OVERLAYS)
            .and(List.of(SECTION_FROM, SECTION_TO, STUDY, RUNS, SCATTERED, SWEPT, SAMPLES, AXES));

    private static final Map<String, Settings> OPENINGS = new ConcurrentHashMap<>();

    /** A narrower stage has no room for the map and the terrain together. */
    static final double WIDE = 720;

    private static Setting<Double> real(String id, double least, double most, double fallback) {
        return new Setting<>(id, Real.between(least, most, Slide.linear(least, most)), fallback);
    }

    private static Setting<Boolean> flag(String id) {
        return new Setting<>(id, new Flag(), false);
    }

    /** The settings with the camera turned by some degrees. */
    public static Settings turned(Settings settings, double azimuth, double elevation) {
        return held(settings, ELEVATION, settings.get(ELEVATION) + elevation)
                .with(AZIMUTH, Math.IEEEremainder(settings.get(AZIMUTH) + azimuth, 360));
    }

    public static Settings zoomed(Settings settings, double factor) {
        return held(settings, ZOOM, settings.get(ZOOM) / factor);
    }

    private static Settings held(Settings settings, Setting<Double> setting, double value) {
        Real range = (Real) setting.kind();
        return settings.with(setting, Math.max(range.least(), Math.min(range.most(), value)));
    }

    public static SurfaceView of(Moment moment) {
        return new SurfaceView((Surface) moment.experiment().problem(), moment.view());
    }

    @SuppressWarnings("unchecked") // Each default has the type of the setting that it was compared with.
    public <T> T get(Setting<T> setting) {
        if (settings.has(setting)) return settings.get(setting);
        if (opening().has(setting)) return opening().get(setting);
        if (setting.equals(X) || setting.equals(Y)) return surface.get(setting);
        if (setting.equals(SECTION_FROM)) return (T) region().at(0, 0.5);
        if (setting.equals(SECTION_TO)) return (T) region().at(1, 0.5);
        if (setting.equals(SECTION)) return (T) Boolean.valueOf(surface.model() == Model.SHIFTED);
        // Without noise or batches, all runs from one start are the same run.
        if (setting.equals(SCATTERED))
            return (T) Boolean.valueOf(!surface.model().hasSamples() && surface.get(Surface.NOISE) == 0);
        return setting.fallback();
    }

    /** The view in a built-in surface's own file. */
    private Settings opening() {
        return OPENINGS.computeIfAbsent(
                surface.get(Surface.NAME),
                name -> BuiltInSurfaces.NAMES.options().contains(name)
                        ? GROUP.read(BuiltInSurfaces.view(name))
                        : Settings.NONE);
    }

    /** The settings with the camera's angles spelt out. */
    public Settings withCamera() {
        return settings.with(AZIMUTH, get(AZIMUTH)).with(ELEVATION, get(ELEVATION));
    }

    public Region region() {
        return new Region(get(X), get(Y));
    }

    public List<Mode> modes() {
        return surface.isProfile() ? List.of(Mode.values()) : List.of(Mode.MAP, Mode.TERRAIN, Mode.BOTH);
    }

    /** The chosen mode or, if none was chosen, the most that fits a stage of this width. */
    public Mode mode(double width) {
        if (settings.has(MODE) && modes().contains(get(MODE))) return get(MODE);
        if (surface.isProfile() && get(STUDY) != Study.BASINS) return Mode.CURVE;
        return width < WIDE
                        || get(STUDY) != Study.NONE
                        || get(SECTION)
                        || surface.model().isFit()
                ? Mode.MAP
                : Mode.BOTH;
    }

    /** The names of the two parameters. */
    public List<String> axes() {
        return get(AXES);
    }

    public SweepAxis sweepAxis(Runner runner) {
        List<SweepAxis> choices = SweepAxis.choices(surface, runner);
        return choices.stream()
                .filter(axis -> axis.setting().key().equals(get(SWEPT)))
                .findFirst()
                .orElse(choices.getFirst());
    }
}
