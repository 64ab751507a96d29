package downhill.cli;

import downhill.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the command line printed and returned. */
public record Invocation(int exit, String out, String err) {
    public static Invocation of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int exit = Cli.execute(words, _ -> {}, new PrintWriter(out), new PrintWriter(err));
        return new Invocation(exit, out.toString(), err.toString());
    }

    /** In a JVM of its own, with no display, and without the Vector API unless the options ask for it. */
    public static Invocation inOwnJvm(List<String> options, Object... arguments)
            throws IOException, InterruptedException {
        return awaited(start(Main.class, options, arguments));
    }

    public static Process start(Class<?> main, List<String> options, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("DISPLAY");
        builder.environment().remove("WAYLAND_DISPLAY");
        return builder.start();
    }

    public static Invocation awaited(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Invocation(process.waitFor(), out, err);
    }
}
