package downhill.text;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;

/** Reads and writes users' files, and reads the bundled ones. */
public final class TextFiles {
    private static final int LIMIT_MEGABYTES = 256;

    /** What is to be in a file. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private TextFiles() {}

    public static String read(Path file) {
        return read(file, StandardCharsets.UTF_8, LIMIT_MEGABYTES, "input.notUtf8");
    }

    /** The text under the key {@code misfit} tells of a file that is not in this encoding. */
    public static String read(Path file, Charset encoding, int megabytes, String misfit) {
        try {
            if (Files.isDirectory(file)) throw new InputException("input.isFolder");
            if (Files.size(file) > megabytes << 20) {
                throw new InputException("input.fileTooLarge", megabytes);
            }
            String text = Files.readString(file, encoding);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (NoSuchFileException _) {
            throw new InputException("input.noSuchFile");
        } catch (AccessDeniedException _) {
            throw new InputException("input.notReadable");
        } catch (CharacterCodingException _) {
            throw new InputException(misfit, encoding.name());
        } catch (IOException e) {
            throw new InputException("input.unreadable", String.valueOf(e.getMessage()));
        }
    }

    /** Writes all of a file or none of it: a full disk or a kill leaves what was there before. */
    public static void writeAtomically(Path file, Contents contents) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.isDirectory(target)) throw new InputException("input.isFolder").in(file);
            if (Files.exists(target) && !Files.isWritable(target)) throw new AccessDeniedException(target.toString());
            Path draft = target.resolveSibling(".downhill-" + UUID.randomUUID() + ".tmp");
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    contents.writeTo(out);
                }
                try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (NoSuchFileException _) {
            throw new InputException("input.noSuchFolder").in(file);
        } catch (AccessDeniedException _) {
            throw new InputException("input.notAllowed").in(file);
        } catch (IOException e) {
            String cause = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
            throw new InputException("input.unwritable", String.valueOf(cause)).in(file);
        }
    }

    public static void writeAtomically(Path file, String text) {
        writeAtomically(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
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
