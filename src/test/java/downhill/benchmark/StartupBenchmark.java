package downhill.benchmark;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times the packaged app from launch to picture, beside a bare JavaFX window. It watches the pixels of a virtual screen,
 * so it needs Linux, Xvfb and a build with the installer profile.
 */
public final class StartupBenchmark {
    private static final Path WORK = Path.of("target", "startup");
    private static final String PACKAGED_JAVA = "target/packaging/runtime/bin/java";
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 1000;
    private static final int RUNS = 5;
    private static final int WATCH_MILLIS = 3000;

    /** Panels and text have fewer colours than this in one row of pixels, and the contour map more. */
    private static final int MAP_COLOURS = 12;

    private record Times(long window, long picture, long longestStill) {}

    private final String display;
    private final IntBuffer pixels;

    private StartupBenchmark(String display, IntBuffer pixels) {
        this.display = display;
        this.pixels = pixels;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Files.createDirectories(WORK);
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-br",
                        "-nocursor",
                        "-noreset",
                        "-fbdir",
                        WORK.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24")
                .redirectError(Redirect.DISCARD)
                .start();
        try {
            String display = ":" + server.inputReader().readLine();
            try (FileChannel screen = FileChannel.open(WORK.resolve("Xvfb_screen0"))) {
                long size = 4L * WIDTH * HEIGHT;
                new StartupBenchmark(
                                display,
                                screen.map(FileChannel.MapMode.READ_ONLY, screen.size() - size, size)
                                        .asIntBuffer())
                        .compare();
            }
        } finally {
            server.destroy();
        }
    }

    private void compare() throws IOException, InterruptedException {
        String bare = BareWindow.class.getName();
        String java = System.getProperty("java.home") + "/bin/java";
        List<Times> plain = new ArrayList<>();
        List<Times> archived = new ArrayList<>();
        List<Times> app = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            plain.add(launch(
                    false,
                    java,
                    "-p",
                    javaFx(),
                    "--add-modules=javafx.controls",
                    "--enable-native-access=javafx.graphics",
                    "-cp",
                    "target/test-classes",
                    bare));
            archived.add(launch(false, PACKAGED_JAVA, "--add-modules=downhill", "-cp", "target/test-classes", bare));
            app.add(launch(true, PACKAGED_JAVA, "-Xshare:on", "-m", "downhill"));
        }
        System.out.println("Milliseconds from launch, median of " + RUNS);
        print("Bare window on the JDK", plain, Times::window);
        print("Bare window on our runtime", archived, Times::window);
        print("Downhill's window", app, Times::window);
        print("Downhill's race drawn", app, Times::picture);
        print("Longest still in its next 3 s", app, Times::longestStill);
    }

    private static String javaFx() {
        return Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(jar -> jar.matches(".*/javafx-[^/]*-linux[^/]*"))
                .collect(Collectors.joining(":"));
    }

    private static void print(String what, List<Times> runs, ToLongFunction<Times> time) {
        long[] sorted = runs.stream().mapToLong(time).sorted().toArray();
        System.out.printf("%-32s %5d  (%d to %d)%n", what, sorted[RUNS / 2], sorted[0], sorted[RUNS - 1]);
    }

    private Times launch(boolean races, String... command) throws IOException, InterruptedException {
        while (colours() > 0) Thread.sleep(10);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("DISPLAY", display);
        builder.environment()
                .put("DOWNHILL_HOME", Files.createTempDirectory(WORK, "home").toString());
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            long window = await(1, process, start);
            return races
                    ? new Times(window, await(MAP_COLOURS, process, start), longestStill())
                    : new Times(window, 0, 0);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private long await(int colours, Process process, long start) throws InterruptedException {
        while (colours() < colours) {
            if (!process.isAlive() || millisSince(start) > 30_000) throw new IllegalStateException("Nothing was drawn");
            Thread.sleep(5);
        }
        return millisSince(start);
    }

    /** How many colours other than black there are across the middle of the stage. */
    private int colours() {
        Set<Integer> seen = new HashSet<>();
        for (int x = WIDTH / 4; x < 3 * WIDTH / 4; x += 4) seen.add(pixels.get(HEIGHT / 3 * WIDTH + x));
        seen.remove(0);
        return seen.size();
    }

    private long longestStill() throws InterruptedException {
        long start = System.nanoTime();
        long changed = start;
        long longest = 0;
        int before = 0;
        while (millisSince(start) < WATCH_MILLIS) {
            int now = 0;
            for (int i = 0; i < pixels.limit(); i += 13) now = 31 * now + pixels.get(i);
            longest = Math.max(longest, millisSince(changed));
            if (now != before) changed = System.nanoTime();
            before = now;
            Thread.sleep(10);
        }
        return longest;
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
