package downhill.app;

import downhill.setting.Choice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Where one window keeps its unsaved work. Each open window holds a slot of its own, by a file lock that ends with its
 * process, so no window writes over another's work and a slot that is free is known to be left behind.
 */
record DraftSlot(Path folder, int number, Optional<FileLock> lock) implements AutoCloseable {
    /** The lowest slot that no window holds. */
    static DraftSlot takeFirstFree(Path folder) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> take(folder, number))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    /** Holds in turn each other slot that has been used and is free. */
    void visitLeftBehind(Consumer<DraftSlot> visitor) {
        for (int other = 1; Files.exists(lockFile(folder, other)); other++) {
            if (other == number) continue;
            take(folder, other).ifPresent(slot -> {
                try (slot) {
                    if (slot.lock.isPresent()) visitor.accept(slot);
                }
            });
        }
    }

    Path draft(ScreenName screen) {
        return folder.resolve("unsaved-" + Choice.keyOf(screen) + (number == 1 ? "" : "-" + number) + ".json");
    }

    @Override
    public void close() {
        try {
            if (lock.isPresent()) lock.get().channel().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<DraftSlot> take(Path folder, int number) {
        try {
            Files.createDirectories(folder);
            return tryLock(lockFile(folder, number)).map(lock -> new DraftSlot(folder, number, Optional.of(lock)));
        } catch (IOException cannotLock) {
            // If the folder cannot be written either, the first draft will say so.
            return Optional.of(new DraftSlot(folder, number, Optional.empty()));
        }
    }

    private static Optional<FileLock> tryLock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock lock = null;
        try {
            lock = channel.tryLock();
            return Optional.ofNullable(lock);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return Optional.empty();
        } finally {
            if (lock == null) channel.close();
        }
    }

    private static Path lockFile(Path folder, int number) {
        return folder.resolve("window-" + number + ".lock");
    }
}
