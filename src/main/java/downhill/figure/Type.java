package downhill.figure;

import downhill.text.TextFiles;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A size and weight of the bundled font, and the one measurer of text. */
public record Type(double size, boolean bold) {
    public static final String FAMILY = "Downhill Sans";
    public static final List<String> FILES = List.of("fonts/DownhillSans-Regular.ttf", "fonts/DownhillSans-Bold.ttf");

    public static final Type HINT = new Type(13, false);
    public static final Type BODY = new Type(14, false);
    public static final Type LABEL = new Type(14, true);
    public static final Type HEADING = new Type(15, true);

    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** Loaded when the first figure is drawn, which is off the window's thread. */
    private static final class Faces {
        static final List<Font> REGULAR_AND_BOLD =
                FILES.stream().map(Faces::load).toList();

        private static Font load(String file) {
            try (InputStream in = TextFiles.openAsset(file)) {
                return Font.createFont(Font.TRUETYPE_FONT, in);
            } catch (IOException | FontFormatException e) {
                throw new IllegalStateException(file, e);
            }
        }
    }

    public Font font() {
        return Faces.REGULAR_AND_BOLD.get(bold ? 1 : 0).deriveFont((float) size);
    }

    /** A user's own words may be in a script that is not bundled, such as Korean. Those take the system's font. */
    public Font fontFor(String text) {
        Font bundled = font();
        return bundled.canDisplayUpTo(text) < 0
                ? bundled
                : new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) size);
    }

    public double width(String text) {
        return fontFor(text).getStringBounds(text, UNHINTED).getWidth();
    }

    /** How far the baseline lies below the middle of the capitals. */
    public double drop() {
        return 0.364 * size;
    }

    /** The text, cut short with an ellipsis if it is wider than the room. */
    public String fitted(String text, double room) {
        if (width(text) <= room) return text;
        int end = Math.min(text.length(), (int) Math.max(0, 4 * room / size));
        while (end > 0 && width(text.substring(0, end) + "…") > room) end--;
        return text.substring(0, end).stripTrailing() + "…";
    }
}
