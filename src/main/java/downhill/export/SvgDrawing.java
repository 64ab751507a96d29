package downhill.export;

import downhill.figure.Align;
import downhill.figure.Box;
import downhill.figure.Drawing;
import downhill.figure.Figure;
import downhill.figure.Memory;
import downhill.figure.Polyline;
import downhill.figure.Raster;
import downhill.figure.Theme;
import downhill.figure.Type;
import java.awt.Color;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Draws a figure as SVG. Lines and text stay lines and text; what the figure paints as pixels is embedded as PNG. */
final class SvgDrawing implements Drawing {
    private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

    private final StringBuilder svg = new StringBuilder();
    private final Medium medium;
    private int clips;

    private SvgDrawing(Theme theme, double density) {
        medium = new Medium(theme, density, Memory.patient());
    }

    static String of(Figure figure, Paper paper) {
        SvgDrawing drawing = new SvgDrawing(paper.theme(), Math.max(2, paper.density()));
        Box bounds = paper.bounds();
        drawing.svg.append(
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xml:space="preserve"
                 width="%s" height="%s" viewBox="0 0 %s %s" stroke-linejoin="round" font-family="Inter, Helvetica, Arial, sans-serif">
                """.formatted(paper.width(), paper.height(), length(bounds.width()), length(bounds.height())));
        drawing.fill(bounds.shape(), paper.theme().stage());
        figure.draw(drawing, bounds);
        return drawing.svg.append("</svg>\n").toString();
    }

    @Override
    public Medium medium() {
        return medium;
    }

    @Override
    public void fill(Shape shape, Color color) {
        boolean evenOdd = shape.getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD;
        path(shape, paint("fill", color) + (evenOdd ? " fill-rule=\"evenodd\"" : ""));
    }

    @Override
    public void stroke(Shape shape, Color color, double width, double dash) {
        path(
                shape,
                "fill=\"none\" %s stroke-width=\"%s\" %s"
                        .formatted(
                                paint("stroke", color),
                                length(width),
                                dash > 0 ? "stroke-dasharray=\"" + length(dash) + "\"" : "stroke-linecap=\"round\""));
    }

    private void path(Shape shape, String style) {
        String data = Polyline.pathData(shape);
        if (!data.isEmpty()) svg.append("<path d=\"%s\" %s/>\n".formatted(data, style));
    }

    /** The length is given, so that a viewer that has to take another font still keeps the layout. */
    @Override
    public void text(String text, double x, double y, Type type, Color color, Align align) {
        if (text.isBlank()) return;
        // Any computer has a font for Latin letters, but not for Chinese. That is drawn, over text that is there to be
        // found.
        boolean outlined = text.codePoints().anyMatch(Character::isIdeographic)
                && type.font().canDisplayUpTo(text) < 0;
        if (outlined)
            fill(
                    type.font()
                            .createGlyphVector(new FontRenderContext(null, true, true), text)
                            .getOutline((float) align.left(x, type.width(text)), (float) (y + type.drop())),
                    color);
        String anchor = align == Align.LEFT ? "start" : align == Align.CENTER ? "middle" : "end";
        String escaped = NOT_IN_XML
                .matcher(text)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        svg.append(
                "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s text-anchor=\"%s\" textLength=\"%s\" lengthAdjust=\"spacingAndGlyphs\" %s>%s</text>\n"
                        .formatted(
                                length(x),
                                length(y + type.drop()),
                                length(type.size()),
                                type.bold() ? " font-weight=\"600\"" : "",
                                anchor,
                                length(type.width(text)),
                                paint("fill", outlined ? Theme.faded(color, 0) : color),
                                escaped));
    }

    @Override
    public void image(Raster raster, Box box) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            Png.write(raster, png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        svg.append("<image %s preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,%s\"/>\n"
                .formatted(place(box), Base64.getEncoder().encodeToString(png.toByteArray())));
    }

    @Override
    public void clipped(Box box, Runnable painter) {
        svg.append("<clipPath id=\"clip%1$s\"><rect %2$s/></clipPath>\n<g clip-path=\"url(#clip%1$s)\">\n"
                .formatted(++clips, place(box)));
        painter.run();
        svg.append("</g>\n");
    }

    @Override
    public void layer(Object key, Box box, Consumer<Drawing> painter) {
        clipped(box, () -> painter.accept(this));
    }

    private static String place(Box box) {
        return "x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\""
                .formatted(length(box.x()), length(box.y()), length(box.width()), length(box.height()));
    }

    private static String paint(String part, Color color) {
        String opacity =
                color.getAlpha() == 255 ? "" : " " + part + "-opacity=\"" + length(color.getAlpha() / 255.0) + "\"";
        return part + "=\"" + Theme.hex(color) + "\"" + opacity;
    }

    private static String length(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
