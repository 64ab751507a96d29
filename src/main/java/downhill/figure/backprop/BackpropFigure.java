package downhill.figure.backprop;

import downhill.backprop.Backprop;
import downhill.backprop.Circuit;
import downhill.backprop.Passes;
import downhill.backprop.Preset;
import downhill.backprop.Walk;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.setting.Choice;
import downhill.setting.Settings;
import downhill.text.Text;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The Backprop screen's whole picture, and what lies where in it. */
public record BackpropFigure(Backprop state) implements Figure {
    private static final double HEADER = 40;
    private static final double CAPTION = 126;
    private static final double TABLE = 110;

    @Override
    public void draw(Drawing drawing, Box bounds) {
        Settings numbers = state.settings().without(Backprop.STEP, Backprop.ZOOM, Backprop.CENTRE);
        Passes passes = drawing.memory().remember(numbers, state::passes);
        GraphLayout layout = drawing.memory().remember(passes.circuit(), () -> new GraphLayout(passes.circuit()));
        Walk walk = new Walk(passes.circuit(), state.get(Backprop.STEP));
        double scale = scale(bounds);
        Box window = window(bounds);
        GraphPainter painter = new GraphPainter(passes, walk, layout, GraphCamera.of(state, layout, walk, window));
        drawing.clipped(window.inset(-3), () -> painter.draw(drawing));
        drawHeader(
                drawing,
                new Box(window.x(), bounds.y() + 4, window.width(), HEADER * scale),
                walk,
                passes.circuit(),
                scale);
        if (state.preset() == Preset.SOFTMAX) {
            new SoftmaxTable(state.softmax(), state.get(Backprop.FORM))
                    .draw(drawing, new Box(window.x(), window.bottom() + 8, window.width(), TABLE * scale), scale);
        }
        if (!hasCaption(bounds)) return;
        new StepCaption(passes, walk)
                .draw(
                        drawing,
                        new Box(window.x(), bounds.bottom() - 12 - CAPTION * scale, window.width(), CAPTION * scale),
                        scale);
    }

    private static void drawHeader(Drawing drawing, Box box, Walk walk, Circuit circuit, double scale) {
        Theme theme = drawing.theme();
        drawing.text(
                Text.of("backprop.phase." + Choice.keyOf(walk.phase())),
                box.x(),
                box.centerY(),
                new Type(19 * scale, true),
                theme.text(),
                Align.LEFT);
        if (walk.phase().compareTo(Walk.Phase.TURN) < 0) return;
        Type type = new Type(14 * scale, false);
        List<Map.Entry<String, Color>> legend = List.of(
                Map.entry(Text.of("backprop.legend.check"), theme.muted()),
                Map.entry(Text.of("backprop.legend.local"), theme.text()),
                Map.entry(Text.of("backprop.legend.negative"), theme.negative()),
                Map.entry(Text.of("backprop.legend.positive"), theme.positive()),
                Map.entry(
                        Text.of("backprop.legend.gradient", type.fitted(circuit.label(circuit.result()), 40)),
                        theme.text()));
        double x = box.right();
        for (Map.Entry<String, Color> entry : legend) {
            drawing.text(entry.getKey(), x, box.centerY(), type, entry.getValue(), Align.RIGHT);
            x -= type.width(entry.getKey()) + 13 * scale;
        }
    }

    /** Type grows with the picture, so that a large screen reads from as far back as a small one. */
    private static double scale(Box bounds) {
        return Math.min(1.5, Math.min(bounds.width() / 760, Math.sqrt(bounds.height() / 640)));
    }

    /** On a low stage, the softmax table and the caption together would leave no room for the graph. */
    private boolean hasCaption(Box bounds) {
        return state.preset() != Preset.SOFTMAX || bounds.height() >= 420;
    }

    private Box window(Box bounds) {
        double below = (hasCaption(bounds) ? CAPTION : 0) + (state.preset() == Preset.SOFTMAX ? TABLE : 0);
        return bounds.inset(HEADER * scale(bounds) + 4, 14, below * scale(bounds) + 22, 14);
    }

    private GraphCamera camera(GraphLayout layout, Box bounds) {
        return GraphCamera.of(state, layout, state.walk(), window(bounds));
    }

    /** Where each node's card is. */
    public List<Box> cards(Box bounds) {
        Circuit circuit = state.circuit();
        GraphLayout layout = new GraphLayout(circuit);
        GraphCamera camera = camera(layout, bounds);
        return IntStream.range(0, circuit.size())
                .mapToObj(node -> camera.show(layout.card(node)))
                .toList();
    }

    public OptionalInt nodeAt(Box bounds, double x, double y) {
        List<Box> cards = window(bounds).contains(x, y) ? cards(bounds) : List.of();
        return IntStream.range(0, cards.size())
                .filter(node -> cards.get(node).contains(x, y))
                .findFirst();
    }

    public Backprop panned(Box bounds, double right, double down) {
        GraphCamera camera = camera(new GraphLayout(state.circuit()), bounds);
        return camera.showsAll() ? state : camera.panned(right, down).keptIn(state);
    }

    public Backprop zoomed(Box bounds, double factor, double x, double y) {
        return camera(new GraphLayout(state.circuit()), bounds)
                .zoomed(factor, x, y)
                .keptIn(state);
    }
}
