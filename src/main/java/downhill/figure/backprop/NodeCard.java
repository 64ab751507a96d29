package downhill.figure.backprop;

import downhill.backprop.Circuit;
import downhill.backprop.Passes;
import downhill.backprop.Walk;
import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Theme;
import downhill.figure.Type;
import downhill.text.Numbers;
import downhill.text.Text;
import java.awt.Color;
import java.awt.Shape;

/** One node: its rule and its value, and below them its gradient with the finite difference that checks it. */
record NodeCard(Passes passes, Walk walk, int node) {
    private static final Type RULE = new Type(15, false);
    private static final Type VALUE = new Type(18, true);
    private static final Type CHECK = new Type(14, false);

    /** Below this scale the text could not be read, and there may be hundreds of cards. */
    static final double SMALLEST_LETTERED = 0.3;

    static double width(Circuit circuit, int node) {
        double value = VALUE.width(circuit.label(node) + " = −0.000") + 12;
        double rule = RULE.width(circuit.rule(node)) + 16;
        return Math.min(210, Math.max(value, circuit.gates().get(node).isInput() ? 138 : rule));
    }

    static double height(Circuit circuit, int node) {
        return circuit.gates().get(node).isInput() ? 50 : 92;
    }

    /** Three digits, but never fewer than a logit of 1002.5 needs. */
    static String number(double value) {
        double size = Math.abs(value);
        return Double.isNaN(value) ? "NaN" : Numbers.brief(value, size >= 100 && size < 1e5 ? 5 : size < 1e-3 ? 2 : 3);
    }

    static Color ink(Theme theme, double gradient) {
        if (!Double.isFinite(gradient)) return alarm(theme);
        return gradient == 0 ? theme.muted() : gradient < 0 ? theme.negative() : theme.positive();
    }

    static Color alarm(Theme theme) {
        return theme.pick(0xCF222E, 0xFF7B72);
    }

    /** Text that shrinks, rather than lose a digit, where the room is short. */
    static void centred(Drawing drawing, String text, Box room, Type type, double scale, Color color) {
        double size = type.size() * Math.min(scale, room.width() / Math.max(1, type.width(text)));
        drawing.text(text, room.centerX(), room.centerY(), new Type(size, type.bold()), color, Align.CENTER);
    }

    void draw(Drawing drawing, Box box, double scale) {
        Theme theme = drawing.theme();
        boolean input = passes.circuit().gates().get(node).isInput();
        boolean active = walk.node() == node;
        boolean known = walk.hasValue(node);
        boolean reached = walk.hasGradient(node) || !walk.arrived(node).isEmpty();
        Shape outline = box.rounded(8 * scale);
        Box lower = box.inset((input ? 26 : 49) * scale, 0, 0, 0);
        Color ink = ink(theme, walk.gradientSoFar(passes, node));
        drawing.fill(outline, active ? theme.selection() : known ? theme.panel() : theme.stage());
        if (reached) drawing.clipped(lower, () -> drawing.fill(outline, Theme.faded(ink, 0.13)));
        Color border = active
                ? theme.accent()
                : input ? theme.muted() : known ? Theme.faded(theme.muted(), 0.55) : theme.border();
        drawing.stroke(outline, border, Math.max(1, (active ? 3 : 1.3) * scale), known ? 0 : 4 * scale + 1);
        if (scale < SMALLEST_LETTERED) return;

        double value = passes.value(node);
        // Until a gradient needs the lower half, the rest stands in the middle.
        double top = box.y() + (reached ? 0 : input ? 11 : 20) * scale;
        if (!input) {
            String rule = RULE.fitted(passes.circuit().rule(node), box.width() / scale - 12);
            centred(drawing, rule, line(box, top + 14 * scale, scale), RULE, scale, theme.muted());
        }
        centred(
                drawing,
                VALUE.fitted(passes.circuit().label(node), 110) + " = " + (known ? number(value) : "?"),
                line(box, top + (input ? 14 : 36) * scale, scale),
                VALUE,
                scale,
                !known ? theme.muted() : Double.isFinite(value) ? theme.text() : alarm(theme));
        if (reached) drawGradient(drawing, lower, scale, input, ink);
    }

    private void drawGradient(Drawing drawing, Box lower, double scale, boolean sideBySide, Color ink) {
        Box first = line(lower, lower.y() + 12 * scale, scale);
        Box second = sideBySide
                ? first.inset(0, 0, 0, first.width() / 2 + 4 * scale)
                : line(lower, lower.y() + 32 * scale, scale);
        centred(
                drawing,
                number(walk.gradientSoFar(passes, node)),
                sideBySide ? first.inset(0, first.width() / 2, 0, 0) : first,
                VALUE,
                scale,
                ink);
        boolean whole = walk.hasGradient(node);
        centred(
                drawing,
                whole ? check(passes, node) : Text.of("backprop.soFar"),
                second,
                CHECK,
                scale,
                whole && !passes.agrees(node)
                        ? alarm(drawing.theme())
                        : drawing.theme().muted());
    }

    static String check(Passes passes, int node) {
        return (passes.agrees(node) ? "✓ " : "≠ ") + number(passes.finiteDifference(node));
    }

    private static Box line(Box card, double y, double scale) {
        return Box.around(card.centerX(), y, card.width() - 10 * scale, 1);
    }
}
