package downhill.document;

import downhill.data.TableReader;
import downhill.experiment.ExperimentFile;
import downhill.setting.Json;
import downhill.setting.Kind;
import downhill.text.InputException;
import downhill.text.TextFiles;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Opens and saves {@code .downhill} files. */
public final class DocumentFile {
    public static final String EXTENSION = ".downhill";

    private DocumentFile() {}

    public static Document read(Path file) {
        try {
            String text = TextFiles.read(file);
            if (TableReader.isTable(file) && !text.isBlank() && !seemsToBeIn(text))
                throw new InputException("document.isTable");
            return of(Json.parse(text), file.resolveSibling(""));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** A file that must hold a race. */
    public static RaceDocument readRace(Path file) {
        if (read(file) instanceof RaceDocument race) return race;
        throw new InputException("document.noRace").in(file);
    }

    /** Tells an experiment from a table, in text that was pasted. */
    public static boolean seemsToBeIn(String text) {
        return Pattern.compile("\\{[\\s\\u00A0]*\"\\w+\"\\s*:").matcher(text).find();
    }

    /** Reads text from a chat or a mail, which may have words or code fences around it. */
    public static Document pasted(String text) {
        int from = text.indexOf('{');
        int to = text.lastIndexOf('}');
        return of(
                Json.parse(text.substring(Math.max(from, 0), to > from ? to + 1 : text.length())
                        .replace('\u00A0', ' ')),
                Path.of(""));
    }

    /** A table that the document names is found from {@code folder}. */
    public static Document of(Object json, Path folder) {
        if (!(json instanceof Map<?, ?> object)) throw Kind.expected(json, "input.object");
        ExperimentFile.checkFormat(json);
        if (object.containsKey("title") && object.get("steps") instanceof List)
            throw new InputException("document.isLesson");
        return object.containsKey(BackpropDocument.BACKPROP.key())
                ? BackpropDocument.of(object)
                : RaceDocument.of(object, folder);
    }

    public static void write(Document document, Path file) {
        TextFiles.writeAtomically(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            Json.writeIndented(document.toJson(), text);
            text.flush();
        });
    }
}
