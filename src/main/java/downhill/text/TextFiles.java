package downhill.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Reads users' files and the bundled ones. */
public final class TextFiles {
    private static final int LIMIT_MEGABYTES = 256;

    private TextFiles() {}

    public static String read(Path file) {
        return read(file, StandardCharsets.UTF_8, LIMIT_MEGABYTES, "input.notUtf8");
    }

    /** The text under the key {@code misfit} tells of a file that is not in this encoding. */
    public static String read(Path file, Charset encoding, int megabytes, String misfit) {
        try {
            if (Files.size(file) > megabytes << 20) {
                throw new InputException("input.fileTooLarge", megabytes);
            }
            String text = Files.readString(file, encoding);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (NoSuchFileException e) {
            throw new InputException("input.noSuchFile");
        } catch (CharacterCodingException e) {
            throw new InputException(misfit, encoding.name());
        } catch (IOException e) {
            throw new InputException("input.unreadable", String.valueOf(e.getMessage()));
        }
    }

    /** A file from the project's {@code assets} folder. */
    public static InputStream openAsset(String path) {
        return Objects.requireNonNull(TextFiles.class.getResourceAsStream("/downhill/assets/" + path), path);
    }

    public static String asset(String path) {
        try (InputStream in = openAsset(path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
