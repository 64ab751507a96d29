package downhill.figure.backprop;

import downhill.backprop.Circuit;
import downhill.backprop.Passes;
import downhill.backprop.Walk;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.Text;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The present step in a sentence, and its arithmetic in large type. */
public record StepCaption(Passes passes, Walk walk) {
    private static final Type SENTENCE = new Type(17, false);
    private static final Type NOTE = new Type(16, false);
    private static final Type NUMBER = new Type(30, true);
    private static final double GAP = 16;
    private static final int MOST_LISTED = 6;

    /** A number or a sign, with its symbol above and its meaning below. */
    private record Term(String above, String text, String below, Function<Theme, Color> color) {
        static Term plain(String text) {
            return new Term("", NUMBER.fitted(text, 640), "", Theme::text);
        }

        static Term gradient(String above, double value, String below) {
            return new Term(above, NodeCard.number(value), below, theme -> NodeCard.ink(theme, value));
        }

        double width() {
            return Math.max(NUMBER.width(text), Math.max(NOTE.width(above), NOTE.width(below))) + GAP;
        }
    }

    public String sentence() {
        Circuit circuit = passes.circuit();
        int node = walk.node();
        return switch (walk.phase()) {
            case INPUTS -> Text.of("backprop.says.inputs");
            case FORWARD ->
                Text.of(
                        Double.isFinite(passes.value(node)) ? "backprop.says.forward" : "backprop.says.notFinite",
                        circuit.label(node));
            case TURN -> Text.of("backprop.says.turn", circuit.label(node));
            case BACKWARD ->
                Text.of(
                        walk.arrived(node).size() > 1 ? "backprop.says.shared" : "backprop.says.backward",
                        circuit.label(circuit.wires().get(walk.wire()).to()),
                        circuit.label(node));
            case DONE -> verdict();
        };
    }

    private String verdict() {
        int nodes = passes.circuit().size();
        if (!IntStream.range(0, nodes).allMatch(node -> Double.isFinite(passes.value(node) + passes.gradient(node)))) {
            return Text.of("backprop.says.broken");
        }
        long differing =
                IntStream.range(0, nodes).filter(node -> !passes.agrees(node)).count();
        return differing == 0 ? Text.of("backprop.says.agree") : Text.of("backprop.says.differ", differing, nodes);
    }

    private List<Term> terms() {
        Circuit circuit = passes.circuit();
        int node = walk.node();
        return switch (walk.phase()) {
            case INPUTS -> List.of(Term.plain(circuit.label(circuit.result()) + " = ?"));
            case FORWARD ->
                List.of(
                        Term.plain(circuit.label(node) + " ="),
                        Term.plain(circuit.rule(node)),
                        Term.plain("="),
                        Term.plain(circuit.gates()
                                .get(node)
                                .rule()
                                .orElseThrow()
                                .written(source -> NodeCard.number(passes.value(source)))),
                        Term.plain("="),
                        new Term("", NodeCard.number(passes.value(node)), "", StepCaption::highlight));
            case TURN -> List.of(Term.plain(slope(node, node) + " ="), Term.gradient("", passes.gradient(node), ""));
            case BACKWARD -> chainRule(walk.wire(), node);
            case DONE ->
                circuit.inputs().size() > MOST_LISTED
                        ? List.of(Term.plain(circuit.label(circuit.result()) + " = "
                                + NodeCard.number(passes.value(circuit.result()))))
                        : circuit.inputs().stream()
                                .flatMap(input -> Stream.of(
                                        Term.gradient(
                                                slope(circuit.result(), input),
                                                passes.gradient(input),
                                                NodeCard.check(passes, input)),
                                        Term.plain("")))
                                .toList();
        };
    }

    private List<Term> chainRule(int wire, int node) {
        int result = passes.circuit().result();
        int upstream = passes.circuit().wires().get(wire).to();
        List<Term> terms = new ArrayList<>();
        List<Integer> earlier =
                walk.arrived(node).stream().filter(other -> other != wire).toList();
        if (!earlier.isEmpty()) {
            terms.add(Term.gradient(
                    "", earlier.stream().mapToDouble(passes::share).sum(), Text.of("backprop.earlier")));
            terms.add(Term.plain("+"));
        }
        boolean whole = walk.hasGradient(node);
        terms.addAll(List.of(
                Term.gradient(slope(result, upstream), passes.gradient(upstream), Text.of("backprop.upstream")),
                Term.plain("×"),
                new Term(
                        slope(upstream, node),
                        NodeCard.number(passes.local(wire)),
                        Text.of("backprop.local"),
                        StepCaption::highlight),
                Term.plain("="),
                Term.gradient(
                        slope(result, node),
                        walk.gradientSoFar(passes, node),
                        whole ? NodeCard.check(passes, node) : Text.of("backprop.soFar"))));
        return terms;
    }

    /** The accent, light enough to read as text on a dark stage. */
    private static Color highlight(Theme theme) {
        return theme.isDark() ? new Color(0x58A6FF) : theme.accent();
    }

    private String slope(int of, int by) {
        return "∂" + passes.circuit().label(of) + " / ∂" + passes.circuit().label(by);
    }

    void draw(Drawing drawing, Box box, double scale) {
        Theme theme = drawing.theme();
        drawing.fill(box.rounded(8), theme.panel());
        drawing.stroke(box.rounded(8), theme.border(), 1);
        NodeCard.centred(
                drawing,
                sentence(),
                Box.around(box.centerX(), box.y() + 21 * scale, box.width() - 24, 1),
                SENTENCE,
                scale,
                theme.text());
        List<Term> terms = terms();
        double width = terms.stream().mapToDouble(Term::width).sum();
        double fit = Math.min(scale, (box.width() - 16) / width);
        double x = box.centerX() - width * fit / 2;
        double y = box.y() + 79 * scale;
        for (Term term : terms) {
            double room = term.width() * fit;
            NodeCard.centred(drawing, term.above, new Box(x, y - 28 * fit, room, 0), NOTE, fit, theme.text());
            NodeCard.centred(drawing, term.text, new Box(x, y, room, 0), NUMBER, fit, term.color.apply(theme));
            NodeCard.centred(drawing, term.below, new Box(x, y + 28 * fit, room, 0), NOTE, fit, theme.muted());
            x += room;
        }
    }
}
