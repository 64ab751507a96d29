package downhill.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs programs and copies files for the build. */
final class Tools {
    static final Path JDK = Path.of(System.getProperty("java.home"));

    private Tools() {}

    /** Runs one of the JDK's tools in this process. An argument that is a list stands for its items. */
    static void jdk(String tool, Object... arguments) {
        int exit = ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(System.out, System.err, words(arguments).toArray(String[]::new));
        if (exit != 0) throw new IllegalStateException(tool + " failed");
    }

    static void run(Object... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(words(command)).inheritIO().start().waitFor() != 0)
            throw new IllegalStateException(command[0] + " failed");
    }

    static boolean isOnPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }

    private static List<String> words(Object... arguments) {
        return Stream.of(arguments)
                .flatMap(each -> each instanceof List<?> list ? list.stream() : Stream.of(each))
                .map(String::valueOf)
                .toList();
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Copies a file, or all the files in a folder. */
    static void copy(Path from, Path to) throws IOException {
        for (Path file : files(from)) {
            Files.copy(file, withFolder(to.resolve(from.relativize(file))), StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    static Path withFolder(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        return file;
    }

    static Path emptied(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete a read-only file, such as the class archive.
                    path.toFile().setWritable(true);
                    Files.delete(path);
                }
            }
        }
        return Files.createDirectories(folder);
    }
}
