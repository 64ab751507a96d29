package downhill.cli;

import downhill.text.Faults;
import downhill.text.InputException;
import downhill.text.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command line. Without a command it opens the window, which the caller supplies. */
@Command(
        name = "downhill",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        resourceBundle = "downhill.text.cli",
        subcommands = {RunCommand.class, InspectCommand.class, ExportCommand.class, ListCommand.class})
public final class Cli implements Runnable {
    private static final int BAD_INPUT = 2;
    private static final int OUR_FAULT = 1;

    private final Consumer<Optional<Path>> window;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.file")
    private @Nullable Path file;

    private Cli(Consumer<Optional<Path>> window) {
        this.window = window;
    }

    @Override
    public void run() {
        window.accept(Optional.ofNullable(file));
    }

    /** Carries out the arguments and returns the exit code. */
    public static int execute(String[] arguments, Consumer<Optional<Path>> window, PrintWriter out, PrintWriter err) {
        try {
            if (!isForWindow(arguments)) return parser(window, out, err).execute(arguments);
            window.accept(Stream.of(arguments).findFirst().map(Path::of));
            return 0;
        } catch (RuntimeException | OutOfMemoryError fault) {
            return report(fault, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Nothing, or the name of a file, needs no parser, which would delay the window. No command has a dot in it. */
    private static boolean isForWindow(String[] arguments) {
        return arguments.length == 0
                || (arguments.length == 1 && arguments[0].contains(".") && !arguments[0].startsWith("-"));
    }

    private static CommandLine parser(Consumer<Optional<Path>> window, PrintWriter out, PrintWriter err) {
        CommandLine line = new CommandLine(new Cli(window))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((fault, command, parsed) -> report(fault, err));
        line.getCommandSpec().version("Downhill " + Version.NUMBER);
        return line;
    }

    /** Tells the user what went wrong, in one line, and returns the exit code for it. */
    private static int report(Throwable fault, PrintWriter err) {
        err.println("downhill: " + Faults.describe(fault));
        return fault instanceof InputException || fault instanceof OutOfMemoryError ? BAD_INPUT : OUR_FAULT;
    }
}
