package downhill.figure;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.function.Consumer;

/** Draws into a {@link Raster}, which the window shows and export saves. It needs no display. */
public final class ImageDrawing implements Drawing {
    private record LayerKey(Object key, Box box, double density, Theme theme) {}

    private final Raster target;
    private final Graphics2D graphics;
    private final Medium medium;
    private final AffineTransform toPixels;
    private Rectangle clip;

    /** The raster's first pixel is the real pixel (left, top) of the whole picture. */
    private ImageDrawing(Raster target, int left, int top, Medium medium) {
        this.target = target;
        this.medium = medium;
        clip = new Rectangle(target.width(), target.height());
        graphics = target.image().createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.translate(-left, -top);
        graphics.scale(density(), density());
        toPixels = graphics.getTransform();
    }

    /** Draws one frame over the whole raster. */
    public static void paint(Figure figure, Raster target, double density, Theme theme, Memory memory) {
        Box bounds = new Box(0, 0, target.width() / density, target.height() / density);
        figure.draw(new ImageDrawing(target, 0, 0, new Medium(theme, density, memory)), bounds);
        memory.endFrame();
    }

    @Override
    public Medium medium() {
        return medium;
    }

    @Override
    public void fill(Shape shape, Color color) {
        graphics.setColor(color);
        RoundedBox.of(shape, toPixels)
                .ifPresentOrElse(box -> box.fill(target, clip, color), () -> graphics.fill(shape));
    }

    @Override
    public void stroke(Shape shape, Color color, double width, double dash) {
        if (dash > 0) {
            graphics.setStroke(new BasicStroke(
                    (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {(float) dash}, 0));
            graphics.setColor(color);
            graphics.draw(shape);
        } else {
            target.lines().stroke(shape, toPixels, clip, color, width * density());
        }
    }

    @Override
    public void wire(Wire wire, Color color, double width) {
        double[] ends = {wire.fromX(), wire.fromY(), wire.toX(), wire.toY()};
        toPixels.transform(ends, 0, ends, 0, 2);
        new Wire(ends[0], ends[1], ends[2], ends[3]).paint(target, clip, color, width * density());
    }

    @Override
    public void text(String text, double x, double y, Type type, Color color, Align align) {
        graphics.setFont(type.fontFor(text));
        graphics.setColor(color);
        graphics.drawString(text, (float) align.left(x, type.width(text)), (float) (y + type.drop()));
    }

    @Override
    public void image(Raster raster, Box box) {
        Rectangle area = inPixels(box);
        if (area.width == raster.width() && area.height == raster.height()) {
            target.overlay(raster, area.x, area.y, clip);
        } else {
            AffineTransform placing = AffineTransform.getTranslateInstance(box.x(), box.y());
            placing.scale(box.width() / raster.width(), box.height() / raster.height());
            graphics.drawImage(raster.image(), placing, null);
        }
    }

    @Override
    public void clipped(Box box, Runnable painter) {
        Rectangle outer = clip;
        setClip(outer.intersection(inPixels(box)));
        painter.run();
        setClip(outer);
    }

    @Override
    public void layer(Object key, Box box, Consumer<Drawing> painter) {
        image(memory().remember(new LayerKey(key, box, density(), theme()), () -> painted(box, painter)), box);
    }

    private Raster painted(Box box, Consumer<Drawing> painter) {
        Raster raster = Raster.covering(box, density());
        painter.accept(new ImageDrawing(raster, pixels(box.x()), pixels(box.y()), medium));
        return raster.finished();
    }

    private void setClip(Rectangle area) {
        clip = area;
        graphics.setTransform(new AffineTransform());
        graphics.setClip(area);
        graphics.setTransform(toPixels);
    }

    private Rectangle inPixels(Box box) {
        return new Rectangle(
                pixels(box.x()) + (int) toPixels.getTranslateX(),
                pixels(box.y()) + (int) toPixels.getTranslateY(),
                pixels(box.width()),
                pixels(box.height()));
    }

    private int pixels(double length) {
        return (int) Math.round(length * density());
    }
}
