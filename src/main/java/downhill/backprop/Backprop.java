package downhill.backprop;

import downhill.formula.Definitions;
import downhill.optimizer.Split;
import downhill.setting.Choice;
import downhill.setting.Flag;
import downhill.setting.Group;
import downhill.setting.Real;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Slide;
import downhill.setting.Whole;
import downhill.surface.Position;
import downhill.surface.Surface;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The whole state of the Backprop screen. */
public record Backprop(Settings settings) {
    public static final Real INPUT = Real.between(-1e100, 1e100, Slide.linear(-5, 5));
    public static final Setting<Preset> PRESET =
            new Setting<>("backprop.preset", Choice.of(Preset.values()), Preset.NEURON);
    public static final Setting<Definitions> EXPRESSION =
            new Setting<>("backprop.expression", Definitions.KIND, Definitions.parse("x*y + sin(x)"));
    public static final Setting<Map<String, Double>> INPUTS =
            new Setting<>("backprop.inputs", new InputValues(), Map.of());
    public static final Setting<Integer> STEP = new Setting<>("backprop.step", new Whole(0, 1_000_000), 0);
    public static final Setting<Boolean> FOLDED = new Setting<>("backprop.folded", new Flag(), false);
    public static final Setting<SoftmaxLoss.Form> FORM =
            new Setting<>("backprop.form", Choice.of(SoftmaxLoss.Form.values()), SoftmaxLoss.Form.NAIVE);
    public static final Setting<Integer> TARGET = new Setting<>("backprop.target", new Whole(1, 3), 1);
    public static final Setting<Boolean> ADD_THOUSAND = new Setting<>("backprop.addThousand", new Flag(), false);

    /** 1 shows the whole graph. At 0 the picture stays large enough to read, and follows the step. */
    public static final Setting<Double> ZOOM =
            new Setting<>("backprop.zoom", Real.between(0, 500, Slide.linear(0, 4)), 0.0);

    /** The point in the middle of a zoomed picture, as shares of the graph's width and height. */
    public static final Setting<Position> CENTRE =
            new Setting<>("backprop.centre", Position.KIND, new Position(0.5, 0.5));

    public static final Group GROUP =
            Group.of(PRESET, EXPRESSION, INPUTS, STEP, FOLDED, FORM, TARGET, ADD_THOUSAND, ZOOM, CENTRE);

    /** A surface's formula at a point. One that is a mean over samples is shown for its first sample. */
    public static Backprop of(Surface surface, Position at) {

        // Here a new line would begin a new formula, and inputs go by their spelling.
        String formula = surface.formula().text().replace('\n', ' ').toLowerCase(Locale.ROOT);
        Backprop graph = new Backprop(Settings.NONE
                .with(PRESET, Preset.SURFACE)
                .with(EXPRESSION, Definitions.parse(formula))
                .with(INPUTS, INPUTS.checked(Map.of("x", at.x(), "y", at.y()))));
        return surface.samples(Split.TRAIN).stream()
                .findFirst()
                .map(graph::withSample)
                .orElse(graph);
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public <T> Backprop with(Setting<T> setting, T value) {
        return new Backprop(settings.with(setting, value));
    }

    /** An expression with no preset beside it counts as typed. */
    public Preset preset() {
        return settings.has(EXPRESSION) && !settings.has(PRESET) ? Preset.TYPED : get(PRESET);
    }

    public Definitions expression() {
        return switch (preset()) {
            case SOFTMAX -> softmax().expression(get(FORM));
            case SURFACE, TYPED -> get(EXPRESSION);
            default -> Definitions.parse(preset().expression);
        };
    }

    /** The presets of several lines open folded. */
    public boolean isFolded() {
        return settings.has(FOLDED)
                ? get(FOLDED)
                : EnumSet.of(Preset.NEURON, Preset.NETWORK, Preset.SOFTMAX).contains(preset());
    }

    /** An input as it was set. One that nobody has set is 1. */
    public double input(String name) {
        return get(INPUTS).getOrDefault(name, preset().inputs.getOrDefault(name, 1.0));
    }

    public Backprop withInput(String name, double value) {
        Map<String, Double> inputs = new HashMap<>(get(INPUTS));
        inputs.put(name, Math.max(INPUT.least(), Math.min(INPUT.most(), value)));
        return with(INPUTS, INPUTS.checked(inputs));
    }

    /** The inputs that stand for one sample of a surface. */
    public Position sample() {
        return new Position(input("u"), input("v"));
    }

    public Backprop withSample(Position sample) {
        return withInput("u", sample.x()).withInput("v", sample.y());
    }

    /** Another expression, over the inputs as they stand. */
    public Backprop typed(Definitions expression) {
        return new Backprop(settings.without(ZOOM, CENTRE, FORM, TARGET, ADD_THOUSAND))
                .with(PRESET, Preset.TYPED)
                .with(FOLDED, isFolded())
                .with(EXPRESSION, expression)
                .with(INPUTS, everyInput(this::entering));
    }

    private Map<String, Double> everyInput(ToDoubleFunction<String> value) {
        Map<String, Double> inputs = new HashMap<>(get(INPUTS));
        inputNames().forEach(name -> inputs.put(name, value.applyAsDouble(name)));
        return INPUTS.checked(inputs);
    }

    /** Every setting and input written out, so that no later default can change a saved file. */
    public Settings spelledOut() {
        Backprop whole = with(PRESET, preset()).with(FOLDED, isFolded()).with(INPUTS, everyInput(this::input));
        return Group.of(STEP, FORM, TARGET, ADD_THOUSAND, ZOOM, CENTRE)
                .filled(preset() == Preset.TYPED ? whole.settings.with(EXPRESSION, expression()) : whole.settings);
    }

    public List<String> inputNames() {
        return circuit().gates().stream()
                .filter(Circuit.Gate::isInput)
                .map(Circuit.Gate::name)
                .toList();
    }

    public SoftmaxLoss softmax() {
        return new SoftmaxLoss(SoftmaxLoss.LOGITS.stream().map(this::entering).toList(), get(TARGET));
    }

    public Circuit circuit() {
        return Circuit.of(expression(), isFolded());
    }

    public Passes passes() {
        return new Passes(circuit(), this::entering);
    }

    public Walk walk() {
        return new Walk(circuit(), get(STEP));
    }

    private double entering(String name) {
        return input(name) + (preset() == Preset.SOFTMAX && get(ADD_THOUSAND) ? 1000 : 0);
    }
}
