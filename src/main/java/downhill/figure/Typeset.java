package downhill.figure;

import downhill.text.InputException;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXIcon;

/** A formula written in LaTeX. Greek letters go by their commands, such as {@code \eta}. */
public record Typeset(String latex, double size) implements Figure {
    /** Lessons come from other people, and these commands read files, define macros or ask for any amount of room. */
    private static final Pattern UNSAFE = Pattern.compile(
            "\\\\(includegraphics|jlm\\w*|(re)?new\\w+|Declare\\w+|XML|dynamic|externalFont|definecolor|magnification"
                    + "|(scale|resize|raise)box|rule|[hv]space|kern|multicolumn|hdotsfor|longdiv|[rR]oman|makeatletter)");

    /** JLaTeXMath's fonts have these in the soft hyphen's place, which Java leaves blank. Each is made from another. */
    private static final Map<String, String> STAND_INS = Map.of(
            "\\\\(var)?Omega(?![a-zA-Z])|Ω", "{\\rotatebox[origin=c]{180}{\\mho}}",
            "\\\\otimes(?![a-zA-Z])|⊗", "{\\mathbin{\\rotatebox[origin=c]{45}{\\oplus}}}",
            "\\\\rightleftharpoons|⇌", "{\\mathrel{\\reflectbox{\\leftrightharpoons}}}",
            "\\\\nleqslant|≰", "\\not\\leqslant");

    public Typeset(String latex) {
        this(latex, 18);
    }

    /** Refuses what cannot be typeset. */
    public void check() {
        icon(1);
    }

    public double width() {
        return icon(1).getIconWidth();
    }

    public double height() {
        return icon(1).getIconHeight();
    }

    /** At the left of the box and halfway down it, shrunk if it would not fit. */
    @Override
    public void draw(Drawing drawing, Box bounds) {
        double fit = drawing.memory()
                .remember(
                        List.of(this, bounds),
                        () -> Math.min(1, Math.min(bounds.width() / width(), bounds.height() / height())));
        new Typeset(latex, size * fit)
                .draw(drawing, bounds.x(), bounds.centerY(), drawing.theme().text(), Align.LEFT);
    }

    /** With y at the middle of the formula. */
    public void draw(Drawing drawing, double x, double y, Color color, Align align) {
        double density = drawing.density();
        Raster raster = drawing.memory().remember(List.of(this, color, density), () -> raster(density, color));
        double width = raster.width() / density;
        double height = raster.height() / density;
        drawing.image(raster, new Box(align.left(x, width), y - height / 2, width, height));
    }

    private Raster raster(double density, Color color) {
        TeXIcon icon = icon(density);
        icon.setForeground(color);
        Raster raster = new Raster(icon.getIconWidth(), icon.getIconHeight());
        synchronized (Typeset.class) {
            icon.paintIcon(null, raster.image().createGraphics(), 0, 0);
        }
        return raster;
    }

    private String withStandIns() {
        String text = latex;
        for (var standIn : STAND_INS.entrySet()) {
            text = text.replaceAll(standIn.getKey(), Matcher.quoteReplacement(standIn.getValue()));
        }
        return text;
    }

    private TeXIcon icon(double density) {
        Matcher unsafe = UNSAFE.matcher(latex);
        if (unsafe.find()) throw new InputException("figure.unsafeLatex", unsafe.group());
        // JLaTeXMath keeps its fonts and macros in unguarded static tables.
        synchronized (Typeset.class) {
            try {
                return new TeXFormula(withStandIns())
                        .createTeXIcon(TeXConstants.STYLE_DISPLAY, (float) (size * density));
            } catch (RuntimeException e) {
                throw new InputException("figure.notLatex", latex, String.valueOf(e.getMessage()));
            }
        }
    }
}
