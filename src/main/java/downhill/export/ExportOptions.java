package downhill.export;

import downhill.document.BackpropDocument;
import downhill.document.Document;
import downhill.document.RaceDocument;
import downhill.figure.Theme;
import downhill.setting.Choice;
import downhill.setting.Setting;
import downhill.setting.Settings;
import downhill.setting.Whole;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What can be chosen about an export, in the dialog and on the command line alike. */
public final class ExportOptions {
    /** Each is named after its file extension. */
    public enum Format {
        PNG,
        SVG,
        GIF,
        CSV,
        PY;

        public boolean isPicture() {
            return this != CSV && this != PY;
        }

        public String extension() {
            return "." + Choice.keyOf(this);
        }

        public boolean names(Path file) {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(extension());
        }
    }

    public enum Rows {
        TRACE,
        PREDICTIONS
    }

    private static final Whole SIDE = new Whole(200, 4096);

    public static final Setting<Format> FORMAT = new Setting<>("export.format", Choice.of(Format.values()), Format.PNG);
    public static final Setting<Picture> FIGURE =
            new Setting<>("export.figure", Choice.of(Picture.values()), Picture.SCREEN);
    public static final Setting<Integer> WIDTH = new Setting<>("export.width", SIDE, 1920);
    public static final Setting<Integer> HEIGHT = new Setting<>("export.height", SIDE, 1080);
    public static final Setting<Theme> THEME = new Setting<>("export.theme", Choice.of(Theme.values()), Theme.LIGHT);
    public static final Setting<Integer> SECONDS = new Setting<>("export.seconds", new Whole(1, 60), 6);
    public static final Setting<Rows> TABLE = new Setting<>("export.table", Choice.of(Rows.values()), Rows.TRACE);

    private ExportOptions() {}

    /** The formats that a document has. */
    public static List<Format> formats(Document document) {
        return Stream.of(Format.values())
                .filter(format -> format.isPicture() || document instanceof RaceDocument)
                .toList();
    }

    /** The options with the defaults that suit the format and the document. */
    public static Settings filled(Settings options, Document document) {
        Settings usual = Settings.NONE;
        if (options.get(FORMAT) == Format.GIF) usual = usual.with(WIDTH, 1280).with(HEIGHT, 720);
        if (document instanceof BackpropDocument graph) {
            usual = usual.with(SECONDS, Math.min(60, graph.state().walk().lastStep()));
        }
        return options.over(usual);
    }
}
